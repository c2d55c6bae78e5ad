"""Dobble cards on screen, just as they print."""

from collections.abc import Collection, Sequence
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from setgui.dobble.making.paper import Sheet
from setgui.paint.dobble.faces import Face, Placed, card_shape, paint_face
from setgui.paint.document import SMOOTH
from setgui.ui.kit.theme import theme

_CARD = Sheet(outline=False)
_GAP = 12
_HIGHLIGHT = "#ffe98a"


class Gallery(QWidget):
    """Shows its cards as large as its size allows."""

    def __init__(self) -> None:
        super().__init__()
        self.faces: Sequence[Face] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(360, 360)

    def show_faces(self, faces: Sequence[Face]) -> None:
        self.faces = faces
        self.setAccessibleDescription("; ".join(", ".join(each.symbol for each in face) for face in faces))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.faces:
            return
        count = len(self.faces)
        pitch, columns = max(
            (min(self.width() / columns, self.height() / ceil(count / columns)), columns)
            for columns in range(1, count + 1)
        )
        left, top = (self.width() - columns * pitch) / 2, (self.height() - ceil(count / columns) * pitch) / 2
        with QPainter(self) as painter:
            for place, face in enumerate(self.faces):
                row, column = divmod(place, columns)
                cell = QRectF(left + column * pitch, top + row * pitch, pitch, pitch)
                paint_card(painter, cell.adjusted(_GAP / 2, _GAP / 2, -_GAP / 2, -_GAP / 2), face)


def paint_card(painter: QPainter, square: QRectF, face: Face, marked: Collection[str] = ()) -> None:
    """A round card, white in either theme. The `marked` symbols are picked out as with a highlighter."""
    scale = square.width() / _CARD.size
    painter.save()
    painter.setRenderHints(SMOOTH)
    painter.translate(square.center())
    painter.scale(scale, scale)
    painter.setPen(QPen(QColor(theme().colors.line), 2 / scale))
    painter.setBrush(QColor("white"))
    painter.drawPath(card_shape(_CARD))
    for placed in face:
        if placed.symbol in marked:
            _highlight(painter, placed)
    paint_face(painter, face, _CARD)
    painter.restore()


def _highlight(painter: QPainter, placed: Placed) -> None:
    spot, box, radius = placed.spot, placed.art.box, _CARD.safe_radius
    width, height = (side * spot.scale * radius + 2 for side in (box.width, box.height))
    painter.save()
    painter.translate(spot.x * radius, spot.y * radius)
    painter.rotate(spot.angle)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_HIGHLIGHT))
    painter.drawRoundedRect(QRectF(-width / 2, -height / 2, width, height), 2, 2)
    painter.restore()
