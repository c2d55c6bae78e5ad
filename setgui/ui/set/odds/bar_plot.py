"""Shares as upright bars, each of which can be clicked."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from setgui.language import localised
from setgui.ui.kit.keys import ENTER_KEYS
from setgui.ui.kit.theme import scaled_font, theme

_STEPS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.25)  # between grid lines
_MOST_LINES = 6
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


@dataclass(frozen=True)
class Bar:
    value: int  # written under it
    share: float
    words: str  # what it stands for, as a sentence


class BarPlot(QWidget):
    """A click anywhere in a bar's column, or the arrow keys and Enter, emit `picked` with its value."""

    picked = Signal(int)
    pointed = Signal(str)  # the words of the bar under the pointer or the keys, or nothing

    def __init__(self, axis_title: str) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self._axis_title = axis_title
        self._current: int | None = None  # a place in `bars`
        self.setAccessibleName(axis_title)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        if self._current is not None:
            self._point_at(self._current if self._current < len(bars) else None)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(260, 120)

    def column_of(self, place: int) -> QRectF:
        area = self._area()
        width = area.width() / len(self.bars)
        return QRectF(area.left() + place * width, area.top(), width, area.height())

    def _area(self) -> QRectF:
        line = self.fontMetrics().height()
        left = self.fontMetrics().horizontalAdvance("100%") + 10
        return QRectF(self.rect()).adjusted(left, line + 4, -6, -2 * line - 10)

    # Input

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._place_under(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (place := self._place_under(event)) is not None:
            self.picked.emit(self.bars[place].value)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusInEvent(self, event: QEvent) -> None:
        self._point_at(0 if self.bars else None)

    def focusOutEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, place = event.key(), self._current or 0
        if self.bars and key == Qt.Key.Key_Left:
            self._point_at(max(place - 1, 0))
        elif self.bars and key == Qt.Key.Key_Right:
            self._point_at(min(place + 1, len(self.bars) - 1))
        elif self.bars and key in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.picked.emit(self.bars[place].value)
        else:
            event.ignore()

    def _place_under(self, event: QMouseEvent) -> int | None:
        area, point = self._area(), event.position()
        place = int((point.x() - area.left()) * len(self.bars) // area.width())
        return place if 0 <= place < len(self.bars) and 0 <= point.y() < self.height() else None

    def _point_at(self, place: int | None) -> None:
        self._current = place
        words = "" if place is None else self.bars[place].words
        self.setCursor(Qt.CursorShape.PointingHandCursor if words else Qt.CursorShape.ArrowCursor)
        self.setAccessibleDescription(words)
        self.pointed.emit(words)
        self.update()

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        highest = max((bar.share for bar in self.bars), default=0) or 1
        step = next(step for step in _STEPS if highest / step <= _MOST_LINES)
        lines = ceil(highest / step)
        with QPainter(self) as painter:
            if self._current is not None:
                painter.fillRect(self.column_of(self._current), QColor(theme().colors.selected))
            self._paint_axes(painter, step, lines)
            if self.bars:
                self._paint_bars(painter, step * lines)

    def _paint_axes(self, painter: QPainter, step: float, lines: int) -> None:
        colors, area, line = theme().colors, self._area(), self.fontMetrics().height()
        for number in range(lines + 1):
            y = round(area.bottom() - area.height() * number / lines)
            painter.setPen(QColor(colors.line))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(QColor(colors.muted))
            beside = QRectF(0, y - line / 2, area.left() - 8, line)
            painter.drawText(
                beside, Qt.AlignmentFlag.AlignRight, localised(number * step, ".1%" if step < 0.01 else ".0%")
            )
        painter.drawText(QRectF(area.left(), self.height() - line, area.width(), line), _CENTRED, self._axis_title)

    def _paint_bars(self, painter: QPainter, top: float) -> None:
        colors, metrics = theme().colors, self.fontMetrics()
        width, line = self.column_of(0).width(), metrics.height()
        labelled = ceil(metrics.horizontalAdvance(f" {self.bars[-1].value}  ") / width)  # every this many bars
        small = scaled_font(self.font(), 0.85)
        painter.setPen(QPen(QColor(colors.text)))
        for place, bar in enumerate(self.bars):
            column = self.column_of(place)
            shape = column.adjusted(0.12 * width, 0, -0.12 * width, 0)
            if bar.share:  # even the rarest gets a sliver
                shape.setTop(column.bottom() - max(1.5, column.height() * bar.share / top))
                painter.fillRect(shape, QColor(colors.accent))
            if place % labelled == 0:
                painter.setFont(self.font())
                painter.drawText(QRectF(column.left(), column.bottom() + 4, width, line), _CENTRED, str(bar.value))
            if bar.share and width >= 0.85 * metrics.horizontalAdvance("<0.1%"):
                painter.setFont(small)
                text = localised(bar.share, ".1%") if bar.share >= 0.001 else f"<{localised(0.001, '.1%')}"
                painter.drawText(QRectF(column.left(), shape.top() - line, width, line), _CENTRED, text)
