"""A picture shown whole with its cards outlined, for either game, and pointing out a card that was missed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from setgui.ui.kit.keys import ARROW_STEPS, ENTER_KEYS
from setgui.ui.kit.theme import scaled_font

Point = tuple[float, float]  # in the picture's pixels

# A picture does not follow the theme, so neither do the marks on it.
SURE, UNSURE, CHOSEN, LEFT_OUT = "#178a4c", "#ffb224", "#2462e7", "#5d677a"

_MARGIN = 10  # room for the marks of a card at the picture's edge
_MOST_ZOOM = 3
_KEY_STEPS = 40  # presses of an arrow key to cross the picture


class PictureView(QWidget):
    """Shows the whole picture, as large as fits."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.image = QImage()
        self._scaled = QPixmap()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_image(self, image: QImage) -> None:
        self.image, self._scaled = image, QPixmap()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(320, 240)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 90)

    def from_picture(self) -> QTransform:
        """From the picture's pixels to the widget's."""
        if self.image.isNull():
            return QTransform()
        width, height = self.image.width(), self.image.height()
        room = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        zoom = max(0.001, min(room.width() / width, room.height() / height, _MOST_ZOOM))
        return QTransform(zoom, 0, 0, zoom, (self.width() - zoom * width) // 2, (self.height() - zoom * height) // 2)

    def frame(self) -> QRectF:
        """Where the picture is in the widget."""
        return self.from_picture().mapRect(QRectF(self.image.rect()))

    def polygon(self, outline: Sequence[Point]) -> QPolygonF:
        return self.from_picture().map(QPolygonF([QPointF(*point) for point in outline]))

    def place_at(self, position: QPointF, outlines: Iterable[Sequence[Point]]) -> int | None:
        """Which of the outlines is under a position in the widget."""
        for place, outline in enumerate(outlines):
            if self.polygon(outline).containsPoint(position, Qt.FillRule.OddEvenFill):
                return place
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image.isNull():
            return
        frame, ratio = self.frame().toRect(), self.devicePixelRatioF()
        if self._scaled.size() != frame.size() * ratio:
            smooth = Qt.TransformationMode.SmoothTransformation
            self._scaled = QPixmap.fromImage(self.image.scaled(frame.size() * ratio, mode=smooth))
            self._scaled.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(frame.topLeft(), self._scaled)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_marks(painter)

    def paint_marks(self, painter: QPainter) -> None:
        """What a subclass draws on the picture."""


def paint_outline(painter: QPainter, polygon: QPolygonF, color: str, width: float, *, dashed: bool = False) -> None:
    """A line with a pale rim, which shows on any table."""
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen in (QPen(QColor(255, 255, 255, 190), width + 2), QPen(QColor(color), width, style)):
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.drawPolygon(polygon)


def paint_badge(painter: QPainter, center: QPointF, label: str, unsure: bool) -> None:
    """A card's number, with a question mark so that doubt does not rest on color alone."""
    text = f"{label}?" if unsure else label
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(scaled_font(painter.font(), 0.8, bold=True))
    height = painter.fontMetrics().height() + 3
    rect = QRectF(0, 0, max(height, painter.fontMetrics().horizontalAdvance(text) + 9), height)
    rect.moveCenter(center)
    painter.setPen(QPen(QColor("white"), 1))
    painter.setBrush(QColor(UNSURE if unsure else "#39414f"))
    painter.drawRoundedRect(rect, height / 2, height / 2)
    painter.setPen(QColor("black" if unsure else "white"))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()


@dataclass(frozen=True)
class OutlineMark:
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
        self.marks: Sequence[OutlineMark] = ()
        self.chosen = -1
        self.spot: Point | None = None  # where the new card would go, while one is being placed
        self.setMouseTracking(True)

    def show_marks(self, marks: Sequence[OutlineMark]) -> None:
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
