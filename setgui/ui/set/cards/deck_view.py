"""All 81 cards, in an order that the eye can search."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter

from setgui.language import tr
from setgui.paint.set.card_art import ASPECT
from setgui.set.card import COLOR, SHADING, SHAPE, Card
from setgui.ui.kit.theme import scaled_font, theme
from setgui.ui.set.cards.card_view import SetCardView

# Three bands of color and three blocks of shape; within a block, shading goes down and number across.
_ORDER = [
    Card.of(number, COLOR.words.index(color), SHADING.words.index(shading), shape)
    for color in ("red", "green", "purple")
    for shading in ("filled", "striped", "open")
    for shape in range(len(SHAPE.words))
    for number in range(3)
]


class DeckView(SetCardView):
    """Cards that are chosen show their place on the board."""

    def __init__(self) -> None:
        super().__init__(tr("All cards"))
        self._chosen: Sequence[Card] = ()
        self.show_cards(_ORDER)

    def show_chosen(self, cards: Sequence[Card]) -> None:
        self._chosen = cards
        self.select(cards)
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(760, 500)

    def minimumSizeHint(self) -> QSize:
        return QSize(450, 270)

    def aspect(self) -> float:
        return ASPECT

    def face(self, cell: QRect, place: int) -> QRect:
        """Cards lean toward the middle of their block of nine, which opens lanes between the blocks."""
        row, column = divmod(place, 9)
        lean = super().face(cell, place).left() - cell.left()
        return (
            super().face(cell, place).adjusted(1, 1, -1, -1).translated((1 - column % 3) * lean, (1 - row % 3) * lean)
        )

    def paint_face(self, painter: QPainter, rect: QRect, card: Card, selected: bool) -> None:
        super().paint_face(painter, rect, card, selected)
        if card in self._chosen:
            badge = QRect(rect.right() - 15, rect.top() - 2, 18, 18)
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme().colors.primary))
            painter.drawEllipse(badge)
            painter.setPen(QColor("white"))
            painter.setFont(scaled_font(self.font(), 0.72, bold=True))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(self._chosen.index(card) + 1))
            painter.restore()
