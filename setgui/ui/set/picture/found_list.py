"""Our drawing of each card that was read. Unlike a `CardView`, it can hold a card twice, as a correction may."""

from PySide6.QtCore import QMargins, QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from setgui.paint.grid import fit_grid
from setgui.paint.set.card_art import ASPECT
from setgui.set.boards.picture.layout import rows_of
from setgui.set.boards.picture.reading import PictureReading
from setgui.ui.kit.list_model import Index
from setgui.ui.kit.picture_view import UNSURE, paint_badge
from setgui.ui.kit.theme import theme
from setgui.ui.set.cards.pixmaps import card_size, draw_card
from setgui.ui.set.cards.view import outline
from setgui.ui.set.picture.marks import concern

_PADDING = QMargins(7, 7, 3, 3)
_LEAST_CLEAR_HEIGHT, _MOST_HEIGHT = 36, 110


class FoundList(QListWidget):
    def __init__(self, reading: PictureReading) -> None:
        super().__init__()
        self.reading = reading
        self.setAccessibleName("Cards read")
        self.setProperty("role", "bare")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setAutoScroll(False)
        self.setItemDelegate(_FoundDelegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_reading(self, reading: PictureReading, chosen: int) -> None:
        self.reading = reading
        while self.count() > len(reading.found):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(reading.found) - self.count()))
        for place, card in enumerate(reading.cards):
            words = f"{place + 1}: {card.words}. {concern(reading, place)}".strip()
            self.item(place).setText(words)
            self.item(place).setToolTip(words)
        self.setCurrentRow(min(chosen, self.count() - 1))
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 120)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        """In the picture's own rows where they are regular, so that the two are easy to compare."""
        count = len(self.reading.found)
        lengths = [len(row) for row in rows_of([found.outline for found in self.reading.found])]
        columns = fit_grid(count, self.width(), self.height(), aspect=ASPECT).columns
        if len(set(lengths)) == 1 and self._card_height(lengths[0]) >= _LEAST_CLEAR_HEIGHT:
            columns = lengths[0]
        cell = card_size(self._card_height(columns)).grownBy(_PADDING)
        spare = max(0, self.width() - columns * cell.width() - 2)
        self.setViewportMargins(spare // 2, 0, spare - spare // 2, 0)
        self.setGridSize(cell)

    def _card_height(self, columns: int) -> int:
        count, gap = len(self.reading.found), _PADDING.left() + _PADDING.right()
        width, height = self.width() - 2 - gap - columns, self.height() - gap  # less a pixel a card, for rounding
        grid = fit_grid(count, width, height, aspect=ASPECT, gap=gap, columns=columns)
        return max(6, min(int(grid.card_height), _MOST_HEIGHT))


class _FoundDelegate(QStyledItemDelegate):
    def __init__(self, view: FoundList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        reading, place, rect = self._view.reading, index.row(), option.rect.marginsRemoved(_PADDING)
        unsure = bool(concern(reading, place))
        draw_card(painter, rect, reading.found[place].card)
        if place == self._view.currentRow():
            outline(painter, rect, theme().colors.accent, 5 if QStyle.StateFlag.State_HasFocus in option.state else 3)
        elif unsure:
            outline(painter, rect, UNSURE)
        inset = 4 * len(str(place + 1)) + (3 if unsure else -1)  # a longer badge still starts at the corner
        paint_badge(painter, rect.topLeft().toPointF() + QPointF(inset, 3), str(place + 1), unsure)
