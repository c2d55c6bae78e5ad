"""How a hinted card is marked. The others are not dimmed, since the player still has to search them."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from setgui.play.modes.mode import Cards
from setgui.ui.kit.theme import theme
from setgui.ui.set.cards.view import CardView, outline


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


class HintMarks(QWidget):
    """A clear sheet over a table that knows nothing of hints."""

    def __init__(self, table: CardView) -> None:
        super().__init__(table.viewport())
        self.cards: Cards = ()
        self._table = table
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        table.viewport().installEventFilter(self)

    def mark(self, cards: Cards) -> None:
        self.cards = cards
        self.resize(self._table.viewport().size())
        self.setVisible(bool(cards))
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.resize(watched.size())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for step, card in enumerate(self.cards, 1):
                if card in self._table.cards:
                    paint_hint(painter, self._table.card_rect(card), step, outlined=card not in self._table.selected)
