"""Dobble cards and symbols as images for the screen, drawn by the painter that prints them. Any thread may draw."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from setgui.dobble.making.paper import Sheet
from setgui.paint.dobble.faces import Face, card_shape, paint_face
from setgui.paint.dobble.symbol_art import Art, paint_within
from setgui.paint.document import SMOOTH
from setgui.paint.images import clear_image

HIGHLIGHT = "#ffe98a"


def card_image(face: Face, sheet: Sheet, side: int, marked: Collection[str] = ()) -> QImage:
    """A white card on a clear ground. The `marked` symbols are picked out as with a highlighter."""
    image = clear_image(side, side)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(side / 2, side / 2)
        painter.scale(side / max(sheet.extent()), side / max(sheet.extent()))
        painter.fillPath(card_shape(sheet), QColor("white"))
        painter.save()
        pen = QPen(QColor(HIGHLIGHT), 2)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.setBrush(QColor(HIGHLIGHT))
        for placed in face:
            if placed.symbol in marked:
                painter.drawPolygon(placed.outline(sheet))
        painter.restore()
        paint_face(painter, face, sheet)
    return image


def symbol_image(art: Art, side: int) -> QImage:
    """One symbol on a white tile, which it needs in a dark window."""
    image = clear_image(side, side)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("white"))
        painter.drawRoundedRect(QRectF(image.rect()), side / 8, side / 8)
        paint_within(painter, art, QRectF(0.06 * side, 0.06 * side, 0.88 * side, 0.88 * side))
    return image
