"""The picture under review: its cards are outlined, and a missed one can be pointed out."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter

from setgui.set.boards.picture.corrections import outline_at
from setgui.set.boards.picture.reading import Point, Reading
from setgui.ui.set.picture.marks import CHOSEN, SURE, UNSURE, concern, paint_badge
from setgui.ui.set.picture.view import PictureView, paint_outline

ARROW_STEPS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_KEY_STEPS = 40  # presses of an arrow key to cross the picture


class MarkedPicture(PictureView):
    picked = Signal(int)  # a card's place
    placed = Signal(object)  # the point of the preview where a missed card lies
    placing_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.chosen = -1
        self.spot: Point | None = None  # where the new card would go, while one is being placed
        self.setMouseTracking(True)

    def choose(self, place: int) -> None:
        self.chosen = place
        self.update()

    def start_placing(self) -> None:
        if self.reading:
            self._move_spot((self.reading.preview.width / 2, self.reading.preview.height / 2))
            self.setFocus()
            self.placing_changed.emit()

    def stop_placing(self) -> None:
        if self.spot:
            self.spot = None
            self.unsetCursor()
            self.update()
            self.placing_changed.emit()

    def paint_marks(self, painter: QPainter, reading: Reading) -> None:
        polygons = [self.polygon(found.outline) for found in reading.found]
        unsure = [bool(concern(reading, place)) for place in range(len(polygons))]
        for polygon, doubted in zip(polygons, unsure, strict=True):
            paint_outline(painter, polygon, UNSURE if doubted else SURE, 3 if doubted else 1.5)
        if self.spot:
            paint_outline(painter, self.polygon(outline_at(reading, self.spot)), CHOSEN, 3, dashed=True)
        elif self.chosen in range(len(polygons)):
            paint_outline(painter, polygons[self.chosen], CHOSEN, 4)
        for place, polygon in enumerate(polygons):
            corner = min(polygon.toList(), key=lambda point: point.x() + point.y())
            corner = QPointF(max(16, corner.x() + 3), max(10, corner.y() + 3))
            paint_badge(painter, corner, place, unsure[place])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.spot:
            self._move_spot(self._point(event))
        elif self.place_under(event) is None:
            self.unsetCursor()
        else:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if self.spot:
            self._move_spot(self._point(event))
            self._place()
        elif (place := self.place_under(event)) is not None:
            self.picked.emit(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if self.spot and self.reading and key in ARROW_STEPS:
            step = max(self.reading.preview.width, self.reading.preview.height) / _KEY_STEPS
            self._move_spot((self.spot[0] + step * ARROW_STEPS[key][0], self.spot[1] + step * ARROW_STEPS[key][1]))
        elif self.spot and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._place()
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.stop_placing()

    def _place(self) -> None:
        spot = self.spot
        self.stop_placing()
        self.placed.emit(spot)

    def _move_spot(self, point: Point) -> None:
        if self.reading:
            preview = self.reading.preview
            self.spot = min(max(point[0], 0), preview.width), min(max(point[1], 0), preview.height)
            self.setCursor(Qt.CursorShape.CrossCursor)
            self.update()

    def _point(self, event: QMouseEvent) -> Point:
        to_picture, _ = self.from_picture().inverted()
        point = to_picture.map(event.position())
        return point.x(), point.y()
