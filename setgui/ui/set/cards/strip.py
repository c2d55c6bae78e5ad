"""A few small cards in a row."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from setgui.set.card import Card
from setgui.ui.kit.theme import theme
from setgui.ui.set.cards.pixmaps import card_size, draw_card
from setgui.ui.set.cards.view import outline

GAP = 5


class CardStrip(QWidget):
    """Has room for `places` cards; those not filled show as dashed outlines."""

    def __init__(self, places: int = 3, height: int = 46) -> None:
        super().__init__()
        self.cards: Sequence[Card] = ()
        self._marked: Card | None = None
        self._card = card_size(height)
        self.set_places(places)

    def set_places(self, places: int) -> None:
        self._places = places
        self.setFixedSize(QSize(places * (self._card.width() + GAP) - GAP + 4, self._card.height() + 4))

    def show_cards(self, cards: Sequence[Card], marked: Card | None = None) -> None:
        self.cards, self._marked = cards, marked
        self.setAccessibleName(", ".join(card.words for card in cards))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for place in range(self._places):
                rect = QRect(QPoint(2 + place * (self._card.width() + GAP), 2), self._card)
                if place >= len(self.cards):
                    outline(painter, rect, theme().colors.line, 1.5, Qt.PenStyle.DashLine)
                    continue
                draw_card(painter, rect, self.cards[place])
                if self.cards[place] == self._marked:
                    outline(painter, rect, theme().colors.lit)
