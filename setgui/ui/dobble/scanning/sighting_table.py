"""A row for each symbol: its picture and its name, then all its sightings."""

from collections import defaultdict
from functools import partial

from PySide6.QtCore import QAbstractTableModel, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from setgui.dobble.scanning.doubts import Review, review_of
from setgui.dobble.scanning.scan import SeenCard, SightingPlace
from setgui.paint.dobble.screen import symbol_image
from setgui.paint.dobble.symbol_art import picture_art
from setgui.paint.document import SMOOTH
from setgui.progress import Progress
from setgui.ui.dobble.thumbnails import Thumbnails
from setgui.ui.kit.list_model import ROOT, Index
from setgui.ui.kit.theme import scaled_font, theme
from setgui.ui.kit.widgets import plain_tip
from setgui.ui.window_state import WindowState

_SIDE = 64  # of a thumbnail
_PADDING = 5
NO_SYMBOL = "(not a symbol)"


class SightingModel(QAbstractTableModel):
    """Column 0 is the symbol. Rows keep the order in which their symbols were first seen, whatever their names."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.review = review_of(None)
        self.rows: list[tuple[str, list[SightingPlace]]] = []
        self._row_count = self._column_count = 0

    def show(self, review: Review) -> None:
        places = defaultdict(list)
        for place, sighting in review.scan.sightings():
            if place.card in review.numbers:
                places[sighting.symbol].append(place)
        self.review, self.rows = review, sorted(places.items(), key=lambda row: not row[0])
        self._resize(len(self.rows), 1 + max(map(len, places.values()), default=0))
        if self.rows:
            self.dataChanged.emit(self.index(0, 0), self.index(self._row_count - 1, self._column_count - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._row_count

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._column_count

    def symbol(self, index: Index) -> str | None:
        return self.rows[index.row()][0] if 0 <= index.row() < len(self.rows) else None

    def place(self, index: Index) -> SightingPlace | None:
        places = self.rows[index.row()][1] if 0 <= index.row() < len(self.rows) else []
        return places[index.column() - 1] if 0 < index.column() <= len(places) else None

    def index_of(self, wanted: SightingPlace | str) -> Index:
        """Of a sighting, or of a symbol."""
        for row, (symbol, places) in enumerate(self.rows):
            if wanted == symbol or wanted in places:
                return self.index(row, 0 if isinstance(wanted, str) else places.index(wanted) + 1)
        return ROOT

    def is_in_doubt(self, place: SightingPlace) -> bool:
        return self.review.scan.sighting(place).doubtful and self.review.numbers[place.card] in self.review.doubts

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) if index.column() == 0 or self.place(index) else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        roles, place = Qt.ItemDataRole, self.place(index)
        if role not in (roles.AccessibleTextRole, roles.ToolTipRole) or not (place or index.column() == 0):
            return None
        text = self.symbol(index) or NO_SYMBOL
        if place:
            text += f" on card {self.review.numbers[place.card]}, in {self.review.photo_name(place.card.photo)}"
            if self.is_in_doubt(place):
                text += ", in doubt"
        return plain_tip(text) if role == roles.ToolTipRole else text

    def _resize(self, rows: int, columns: int) -> None:
        if rows < self._row_count:
            self.beginRemoveRows(ROOT, rows, self._row_count - 1)
            self._row_count = rows
            self.endRemoveRows()
        elif rows > self._row_count:
            self.beginInsertRows(ROOT, self._row_count, rows - 1)
            self._row_count = rows
            self.endInsertRows()
        if columns < self._column_count:
            self.beginRemoveColumns(ROOT, columns, self._column_count - 1)
            self._column_count = columns
            self.endRemoveColumns()
        elif columns > self._column_count:
            self.beginInsertColumns(ROOT, self._column_count, columns - 1)
            self._column_count = columns
            self.endInsertColumns()


class SightingTable(QTableView):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self.deck_state, self.sightings = state, SightingModel(self)
        self.thumbnails = Thumbnails(self)
        self.setModel(self.sightings)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName("Symbols and their sightings")
        self.setProperty("role", "bare")
        self.setShowGrid(False)
        self.setCornerWidget(QWidget())  # in place of a size grip's frame
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        cell = QSize(_SIDE + 2 * _PADDING, _SIDE + 2 * _PADDING + self.fontMetrics().height())
        for header, size in ((self.horizontalHeader(), cell.width()), (self.verticalHeader(), cell.height())):
            header.hide()
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setDefaultSectionSize(size)
        self.sightings.show(review_of(None))
        self.setColumnWidth(0, cell.width() + 13 * self.fontMetrics().horizontalAdvance("n"))


class _Delegate(QStyledItemDelegate):
    def __init__(self, table: SightingTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, colors = self._table.sightings, theme().colors
        symbol, place = model.symbol(index), model.place(index)
        painter.save()
        painter.setRenderHints(SMOOTH)
        if QStyle.StateFlag.State_Selected in option.state:
            painter.fillRect(option.rect, QColor(colors.table))  # over the style's square highlight
            painter.setPen(QColor(colors.accent if self._table.hasFocus() else colors.line))
            painter.setBrush(QColor(colors.selected))
            painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        square = QRect(option.rect.left() + _PADDING, option.rect.top() + _PADDING, _SIDE, _SIDE)
        if place:
            self._paint_sighting(painter, option, square, place)
        elif index.column() == 0 and symbol is not None:
            if symbol in self._table.deck_state.cards.holders:
                self._table.thumbnails.paint(painter, square, self._table.deck_state.artist, symbol)
            room = QRect(square.right() + 9, square.top(), option.rect.right() - square.right() - 12, _SIDE)
            painter.setPen(QColor(colors.text))
            name = option.fontMetrics.elidedText(symbol or NO_SYMBOL, Qt.TextElideMode.ElideRight, room.width())
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, name)
        painter.restore()

    def _paint_sighting(
        self, painter: QPainter, option: QStyleOptionViewItem, square: QRect, place: SightingPlace
    ) -> None:
        model, colors = self._table.sightings, theme().colors
        seen, sighting = model.review.scan.card(place.card), model.review.scan.sighting(place)
        side = round(_SIDE * self._table.devicePixelRatioF())
        key = seen.picture, seen.regions, place.sighting
        if pixmap := self._table.thumbnails.pixmap(key, side, partial(_thumbnail, seen, place.sighting, side)):
            painter.drawPixmap(square, pixmap)
        caption, color = f"card {model.review.numbers[place.card]}", colors.muted
        deck = self._table.deck_state.deck
        if model.is_in_doubt(place):
            caption, color = f"{caption}?", colors.warning
        elif deck and sighting.cut_out and sighting.cut_out == deck.pictures.get(sighting.symbol):
            caption, color = f"✓ {caption}", colors.good
        if color != colors.muted:
            painter.setPen(QPen(QColor(colors.lit if color == colors.warning else color), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(square, 8, 8)
        painter.setFont(scaled_font(option.font, 0.85))
        painter.setPen(QColor(color))
        below = QRect(option.rect.left(), square.bottom() + 3, option.rect.width(), option.fontMetrics.height())
        painter.drawText(below, Qt.AlignmentFlag.AlignHCenter, caption)


def _thumbnail(card: SeenCard, sighting: int, side: int, _: Progress) -> QImage:
    from setgui.dobble.scanning.cutting import cut_out

    return symbol_image(picture_art(cut_out(card, sighting), side), side)
