"""What the review and the puzzle's page both show of a reading."""

from math import dist

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QImage, QPainter, QPolygonF, QTransform

from setgui.set.boards.picture.reading import PicturePreview, PictureReading
from setgui.set.card import Card
from setgui.ui.kit.picture_view import PictureView
from setgui.ui.set.cards.pixmaps import card_size, draw_card
from setgui.wording import listed


def image_of(preview: PicturePreview) -> QImage:
    return QImage(preview.rgb, preview.width, preview.height, 3 * preview.width, QImage.Format.Format_RGB888).copy()


def concern(reading: PictureReading, place: int) -> str:
    """Why this card needs a look, or nothing."""
    found = reading.found[place]
    twins = [other + 1 for other, card in enumerate(reading.cards) if card == found.card and other != place]
    return f"The same as card {listed(twins)}." if twins else found.doubt


def paint_replacements(painter: QPainter, view: PictureView, reading: PictureReading) -> None:
    """Draw each card that came after the picture was taken over the one that lay there."""
    for found in reading.found:
        if found.replaced:
            _paint_over(painter, view.polygon(found.outline), found.card)


def _paint_over(painter: QPainter, place: QPolygonF, card: Card) -> None:
    corners = [(point.x(), point.y()) for point in place.toList()]
    if sum((ax * by - bx * ay) for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True)) < 0:
        corners.reverse()  # or the card would be mirrored
    if dist(*corners[:2]) < dist(*corners[1:3]):
        corners = corners[1:] + corners[:1]  # a long side first
    rect = QRect(QPoint(), card_size(max(8, round(dist(*corners[1:3])))))
    source = QPolygonF(QPolygonF(QRectF(rect)).mid(0, 4))
    to_place = QTransform()
    if QTransform.quadToQuad(source, QPolygonF([QPointF(*corner) for corner in corners]), to_place):
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(to_place, combine=True)
        draw_card(painter, rect, card)
        painter.restore()
