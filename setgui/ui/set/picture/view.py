"""A picture of a board, on which cards can be lit."""

from collections.abc import Iterable
from math import dist

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from setgui.set.boards.picture.reading import Outline, Preview, Reading
from setgui.set.card import Card
from setgui.ui.set.cards.pixmaps import card_size, draw_card
from setgui.ui.set.picture.marks import UNSURE

_MARGIN = 10  # room for the marks of a card at the picture's edge
_MOST_ZOOM = 3


class PictureView(QWidget):
    """Shows the whole picture, as large as fits."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.reading: Reading | None = None
        self.lit: frozenset[Card] = frozenset()
        self._scaled = QPixmap()
        self.setAccessibleName("Picture of the board")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_reading(self, reading: Reading | None) -> None:
        if not (reading and self.reading and reading.preview is self.reading.preview):
            self._scaled, self.lit = QPixmap(), frozenset()
        self.reading = reading
        self.update()

    def light(self, cards: Iterable[Card]) -> None:
        """Make these cards stand out, and dim the rest of the picture."""
        self.lit = frozenset(cards)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(320, 240)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 90)

    def from_picture(self) -> QTransform:
        """From the preview's pixels to the widget's."""
        if not self.reading:
            return QTransform()
        width, height = self.reading.preview.width, self.reading.preview.height
        room = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        zoom = max(0.001, min(room.width() / width, room.height() / height, _MOST_ZOOM))
        return QTransform(zoom, 0, 0, zoom, (self.width() - zoom * width) // 2, (self.height() - zoom * height) // 2)

    def polygon(self, outline: Outline) -> QPolygonF:
        return self.from_picture().map(QPolygonF([QPointF(*point) for point in outline]))

    def place_under(self, event: QMouseEvent) -> int | None:
        for place, found in enumerate(self.reading.found if self.reading else ()):
            if self.polygon(found.outline).containsPoint(event.position(), Qt.FillRule.OddEvenFill):
                return place
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.reading:
            return
        preview = self.reading.preview
        frame = self.from_picture().mapRect(QRectF(0, 0, preview.width, preview.height)).toRect()
        with QPainter(self) as painter:
            painter.drawPixmap(frame.topLeft(), self._pixmap(preview, frame.size()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for found in self.reading.found:
                if found.replaced:
                    _paint_over(painter, self.polygon(found.outline), found.card)
            if lit := [self.polygon(found.outline) for found in self.reading.found if found.card in self.lit]:
                _paint_lit(painter, frame.toRectF(), lit)
            else:
                self.paint_marks(painter, self.reading)

    def paint_marks(self, painter: QPainter, reading: Reading) -> None:
        """What a subclass draws on the picture while nothing is lit."""

    def _pixmap(self, preview: Preview, size: QSize) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if self._scaled.size() != size * ratio:
            image = QImage(preview.rgb, preview.width, preview.height, 3 * preview.width, QImage.Format.Format_RGB888)
            self._scaled = QPixmap.fromImage(
                image.scaled(size * ratio, mode=Qt.TransformationMode.SmoothTransformation)
            )
            self._scaled.setDevicePixelRatio(ratio)
        return self._scaled


def paint_outline(painter: QPainter, polygon: QPolygonF, color: str, width: float, *, dashed: bool = False) -> None:
    """A line with a pale rim, which shows on any table."""
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen in (QPen(QColor(255, 255, 255, 190), width + 2), QPen(QColor(color), width, style)):
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.drawPolygon(polygon)


def _paint_over(painter: QPainter, place: QPolygonF, card: Card) -> None:
    """Draw a card over the one that lay there when the picture was taken."""
    corners = [(point.x(), point.y()) for point in place.toList()]
    if sum((ax * by - bx * ay) for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True)) < 0:
        corners.reverse()  # or the card would be mirrored
    if dist(*corners[:2]) < dist(*corners[1:3]):
        corners = corners[1:] + corners[:1]
    rect = QRect(QPoint(), card_size(max(8, round(dist(*corners[1:3])))))
    source = QPolygonF(QRectF(rect)).mid(0, 4)
    to_place = QTransform()
    if QTransform.quadToQuad(QPolygonF(source), QPolygonF([QPointF(*corner) for corner in corners]), to_place):
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(to_place, combine=True)
        draw_card(painter, rect, card)
        painter.restore()


def _paint_lit(painter: QPainter, frame: QRectF, cards: list[QPolygonF]) -> None:
    veil = QPainterPath()
    veil.addRect(frame)
    for polygon in cards:
        hole = QPainterPath()
        hole.addPolygon(polygon)
        veil = veil.subtracted(hole)
    painter.fillPath(veil, QColor(0, 0, 0, 150))
    for polygon in cards:
        paint_outline(painter, polygon, UNSURE, 3)
