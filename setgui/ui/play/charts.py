"""The two kinds of chart in the statistics."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from setgui.play.records import Record
from setgui.play.stopwatch import clock_text
from setgui.ui.kit.theme import theme

_MOST_POINTS = 200
_STEPS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800)  # seconds between grid lines; past these, whole hours
_LINES = 4
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class TimePlot(QWidget):
    """The times of the latest finished games played alone, in order. An assisted one is a hollow dot."""

    def __init__(self) -> None:
        super().__init__()
        self.games: Sequence[Record] = ()
        self.setAccessibleName("Plot of times")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(120)

    def show_games(self, games: Sequence[Record]) -> None:
        self.games = [game for game in games if game.outcome == "finished" and game.solo][-_MOST_POINTS:]
        self.setAccessibleDescription(", ".join(clock_text(game.seconds) for game in self.games))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(theme().colors.muted))
            if not self.games:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "Finish a game alone to see its time here.")
                return
            least_step = max(game.seconds for game in self.games) / _LINES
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
                area.bottom() - area.height() * game.seconds / top,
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
