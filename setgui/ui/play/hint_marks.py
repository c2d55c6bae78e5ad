"""How a hinted card is marked. The others are not dimmed, since the player still has to search them."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter

from setgui.ui.kit.theme import theme
from setgui.ui.set.cards.view import outline


def paint_hint(painter: QPainter, card: QRect, step: int, *, outlined: bool = True) -> None:
    if outlined:
        outline(painter, card, theme().colors.lit)
    side = max(14, min(24, card.height() // 5))
    badge = QRect(card.left() - 2, card.top() - 2, side, side)
    paint_tag(painter, badge, str(step), fill=theme().colors.lit, ink="#1c2230", text_share=0.7, radius=5)


def paint_tag(
    painter: QPainter, square: QRect, text: str, *, fill: str, ink: str, text_share: float, radius: int
) -> None:
    """A letter or digit on a card's corner. `text_share` is its size as a share of the square's."""
    painter.save()
    font = painter.font()
    font.setPixelSize(round(text_share * square.height()))
    font.setBold(True)
    painter.setFont(font)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(square, radius, radius)
    painter.setPen(QColor(ink))
    painter.drawText(square, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()
