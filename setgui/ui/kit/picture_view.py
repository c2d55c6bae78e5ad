"""A picture shown whole, and the outlines and badges that mark the cards on it."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from setgui.ui.kit.theme import scaled_font

Point = tuple[float, float]  # in the picture's pixels

# A picture does not follow the theme, so neither do the marks on it.
SURE, UNSURE, CHOSEN, LEFT_OUT = "#178a4c", "#ffb224", "#2462e7", "#5d677a"

_MARGIN = 10  # room for the marks of a card at the picture's edge
_MOST_ZOOM = 3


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
