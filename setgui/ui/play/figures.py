"""The tables and charts of the statistics."""

from collections.abc import Callable, Sequence
from functools import cache
from math import ceil

from PySide6.QtCore import QAbstractTableModel, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView, QWidget

from setgui.language import tr
from setgui.play.game import AnyGame
from setgui.play.results import clock_text
from setgui.ui.kit.list_model import ROOT, Index
from setgui.ui.kit.theme import theme
from setgui.ui.kit.widgets import plain_tip

_MOST_POINTS = 200
_STEPS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800)  # seconds between grid lines; past these, whole hours
_LINES = 4
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
Row = Sequence[str]


class TimePlot(QWidget):
    """The times of the latest finished games played alone, in order. An assisted one is a hollow dot."""

    def __init__(self) -> None:
        super().__init__()
        self.games: Sequence[AnyGame] = ()
        self.setAccessibleName(tr("Plot of times"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(90)

    def show_games(self, games: Sequence[AnyGame]) -> None:
        self.games = [game for game in games if game.outcome == "finished" and game.solo][-_MOST_POINTS:]
        self.setAccessibleDescription(", ".join(clock_text(game.watch.banked) for game in self.games))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(theme().colors.muted))
            if not self.games:
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter, tr("Finish a game alone to see its time here.")
                )
                return
            least_step = max(game.watch.banked for game in self.games) / _LINES
            step = next((each for each in _STEPS if each >= least_step), 3600 * ceil(least_step / 3600))
            line = self.fontMetrics().height()
            left = self.fontMetrics().horizontalAdvance(clock_text(step * _LINES)) + 12
            area = QRectF(self.rect()).adjusted(left, line / 2, -4, -line - 6)
            self._paint_axes(painter, area, step, line)
            self._paint_times(painter, area.adjusted(10, 0, -10, 0), step * _LINES)

    def _paint_axes(self, painter: QPainter, area: QRectF, step: int, line: int) -> None:
        below = QRectF(area.left(), area.bottom() + 6, area.width(), line)
        painter.drawText(below, _LEFT, self.games[0].started[:10])
        painter.drawText(below, _RIGHT, self.games[-1].started[:10])
        for number in range(_LINES + 1):
            y = round(area.bottom() - area.height() * number / _LINES)
            painter.setPen(QColor(theme().colors.muted))
            painter.drawText(QRectF(0, y - line / 2, area.left() - 8, line), _RIGHT, clock_text(number * step))
            painter.setPen(QColor(theme().colors.line))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))

    def _paint_times(self, painter: QPainter, area: QRectF, top: int) -> None:
        colors, last = theme().colors, len(self.games) - 1
        points = [
            QPointF(
                area.left() + area.width() * (place / last if last else 0.5),
                area.bottom() - area.height() * game.watch.banked / top,
            )
            for place, game in enumerate(self.games)
        ]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colors.accent), 1.5))
        painter.drawPolyline(points)
        radius = 4 if last < 60 else 2.5
        for game, point in zip(self.games, points, strict=True):
            painter.setBrush(QColor(colors.surface if game.assisted else colors.accent))
            painter.drawEllipse(point, radius, radius)


class Bars(QWidget):
    """A row for each name, value and caption."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Sequence[tuple[str, float, str]] = ()
        self.setAccessibleName(name)

    def show_rows(self, rows: Sequence[tuple[str, float, str]]) -> None:
        self.rows = rows
        self.setAccessibleDescription("; ".join(f"{name}: {caption}" for name, _, caption in rows))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(400, len(self.rows) * (self.fontMetrics().height() + 12))

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, line = theme().colors, self.fontMetrics().height()
        left, most = 7 * line, max((value for _, value, _ in self.rows), default=0) or 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (name, value, caption) in enumerate(self.rows):
                room = QRectF(0, place * (line + 12) + 4, self.width(), line + 2)
                bar = QRectF(left, room.top(), (self.width() - left - 11 * line) * value / most, room.height())
                painter.setPen(QColor(colors.text))
                painter.drawText(room, _LEFT, name)
                painter.setPen(QColor(colors.muted))
                painter.drawText(room.adjusted(bar.right() + 8 if value else bar.right(), 0, 0, 0), _LEFT, caption)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colors.accent))
                painter.drawRoundedRect(bar, 3, 3)


class TextGrid(QTableView):
    """The column `wide` takes the spare room. Those after it hold figures, and stand to the right."""

    def __init__(self, name: str, headings: Sequence[str], wide: int) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self._model = _TextModel(headings, wide, self)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.setMinimumSectionSize(7 * self.fontMetrics().height() // 2)
        header.setResizeContentsPrecision(50)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)

    @property
    def rows(self) -> list[Row]:
        return [self._model.row_at(place) for place in range(self._model.count)]

    def show_rows(self, count: int, row_at: Callable[[int], Row]) -> None:
        """A row is worked out only when it comes into view."""
        self._model.show(count, cache(row_at))

    def sizeHintForColumn(self, column: int) -> int:
        """With a gap, or one column's text would run into the next."""
        return super().sizeHintForColumn(column) + self.fontMetrics().height() // 2

    def fit_rows(self, most: int) -> None:
        rows = min(most, self._model.count) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows + 2)


class _TextModel(QAbstractTableModel):
    def __init__(self, headings: Sequence[str], wide: int, parent: TextGrid) -> None:
        super().__init__(parent)
        self.count = 0
        self.row_at: Callable[[int], Row] = lambda place: headings
        self._headings, self._wide = headings, wide

    def show(self, count: int, row_at: Callable[[int], Row]) -> None:
        """Rows are known by their place, so the selection and the scrolling stay where they are."""
        kept = min(count, self.count)
        if count < self.count:
            self.beginRemoveRows(ROOT, count, self.count - 1)
            self.count = count
            self.endRemoveRows()
        self.row_at = row_at
        if count > self.count:
            self.beginInsertRows(ROOT, self.count, count - 1)
            self.count = count
            self.endInsertRows()
        if kept:
            self.dataChanged.emit(self.index(0, 0), self.index(kept - 1, len(self._headings) - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        row = self.row_at(index.row())
        if role == Qt.ItemDataRole.ToolTipRole and index.column() == self._wide:  # the one that may be cut short
            return plain_tip(row[self._wide])
        return self._cell(row, index.column(), role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        return self._cell(self._headings, section, role) if orientation == Qt.Orientation.Horizontal else None

    def _cell(self, row: Sequence[str], column: int, role: int) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            side = Qt.AlignmentFlag.AlignRight if column > self._wide else Qt.AlignmentFlag.AlignLeft
            return side | Qt.AlignmentFlag.AlignVCenter
        return row[column] if role == Qt.ItemDataRole.DisplayRole else None
