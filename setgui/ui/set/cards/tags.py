"""The words that mark a card as hinted or new, alike on the table and on a picture."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from setgui.set.card import Card
from setgui.ui.kit.theme import theme

_NEW = "#178a4c"


def paint_tags(painter: QPainter, rect: QRectF, card: Card, hinted: Collection[Card], new: Collection[Card]) -> None:
    """On the top edge of the card at `rect`."""
    if card in hinted:
        _paint_tag(painter, rect, "hint", theme().colors.lit, "#1c2230", at_right=False)
    if card in new:
        _paint_tag(painter, rect, "new", _NEW, "white", at_right=True)


def _paint_tag(painter: QPainter, card: QRectF, text: str, fill: str, ink: str, *, at_right: bool) -> None:
    painter.save()
    font = painter.font()
    font.setPixelSize(max(10, round(0.1 * min(card.width(), card.height()))))
    font.setBold(True)
    painter.setFont(font)
    width, height = painter.fontMetrics().horizontalAdvance(f" {text} "), painter.fontMetrics().height()
    tag = QRectF(card.right() + 2 - width if at_right else card.left() - 2, card.top() - 3, width, height)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(tag, height / 3, height / 3)
    painter.setPen(QColor(ink))
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()
