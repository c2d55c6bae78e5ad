"""A picture under review, in either game: its cards are outlined, and a missed one can be pointed out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter

from setgui.ui.kit.keys import ARROW_STEPS, ENTER_KEYS
from setgui.ui.kit.picture_view import CHOSEN, LEFT_OUT, SURE, UNSURE, PictureView, Point, paint_badge, paint_outline

_KEY_STEPS = 40  # presses of an arrow key to cross the picture


class Mark(NamedTuple):
    outline: Sequence[Point]
    label: str
    unsure: bool = False
    left_out: bool = False


class MarkedPicture(PictureView):
    """`outline_at` gives the outline that a new card would have at a point."""

    picked = Signal(int)  # a mark's place
    placed = Signal(object)  # the point where a missed card lies
    placing_changed = Signal()

    def __init__(self, name: str, outline_at: Callable[[Point], Sequence[Point]]) -> None:
        super().__init__(name)
        self._outline_at = outline_at
        self.marks: Sequence[Mark] = ()
        self.chosen = -1
        self.spot: Point | None = None  # where the new card would go, while one is being placed
        self.setMouseTracking(True)

    def show_marks(self, marks: Sequence[Mark]) -> None:
        self.marks = marks
        self.update()

    def choose(self, place: int) -> None:
        self.chosen = place
        self.update()

    def start_placing(self) -> None:
        self._move_spot((self.image.width() / 2, self.image.height() / 2))
        self.setFocus()
        self.placing_changed.emit()

    def stop_placing(self) -> None:
        if self.spot:
            self.spot = None
            self.unsetCursor()
            self.update()
            self.placing_changed.emit()

    def paint_marks(self, painter: QPainter) -> None:
        polygons = [self.polygon(mark.outline) for mark in self.marks]
        for polygon, mark in zip(polygons, self.marks, strict=True):
            if mark.unsure:
                paint_outline(painter, polygon, UNSURE, 3)
            else:
                paint_outline(painter, polygon, LEFT_OUT if mark.left_out else SURE, 1.5, dashed=mark.left_out)
        if self.spot:
            paint_outline(painter, self.polygon(self._outline_at(self.spot)), CHOSEN, 3, dashed=True)
        elif self.chosen in range(len(polygons)):
            paint_outline(painter, polygons[self.chosen], CHOSEN, 4)
        for polygon, mark in zip(polygons, self.marks, strict=True):
            corner = min(polygon.toList(), key=lambda point: point.x() + point.y())
            paint_badge(painter, QPointF(max(16, corner.x() + 3), max(10, corner.y() + 3)), mark.label, mark.unsure)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.spot:
            self._move_spot(self._point(event))
        elif self._place_under(event) is None:
            self.unsetCursor()
        else:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if self.spot:
            self._move_spot(self._point(event))
            self._place()
        elif (place := self._place_under(event)) is not None:
            self.picked.emit(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if self.spot and key in ARROW_STEPS:
            step = max(self.image.width(), self.image.height()) / _KEY_STEPS
            self._move_spot((self.spot[0] + step * ARROW_STEPS[key][0], self.spot[1] + step * ARROW_STEPS[key][1]))
        elif self.spot and key in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._place()
        elif self.spot and key == Qt.Key.Key_Escape:
            self.stop_placing()
        elif self.marks and key in ARROW_STEPS:
            self.picked.emit((self.chosen + sum(ARROW_STEPS[key])) % len(self.marks))
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.stop_placing()

    def _place_under(self, event: QMouseEvent) -> int | None:
        return self.place_at(event.position(), (mark.outline for mark in self.marks))

    def _place(self) -> None:
        spot = self.spot
        self.stop_placing()
        self.placed.emit(spot)

    def _move_spot(self, point: Point) -> None:
        self.spot = min(max(point[0], 0), self.image.width()), min(max(point[1], 0), self.image.height())
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.update()

    def _point(self, event: QMouseEvent) -> Point:
        to_picture, _ = self.from_picture().inverted()
        point = to_picture.map(event.position())
        return point.x(), point.y()
