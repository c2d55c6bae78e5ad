"""Small cards that only illustrate: a few in a row, or within a text."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QUrl
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QTextCharFormat, QTextDocument, QTextImageFormat
from PySide6.QtWidgets import QTextEdit, QWidget

from setgui.set.card import BY_CODE, Card
from setgui.ui.kit.theme import theme
from setgui.ui.set.cards.drawing import card_pixmap, card_size, draw_card, outline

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


class CardText(QTextEdit):
    """An image named `card:2RFO` shows that card. No other image loads."""

    def __init__(self, name: str, card_height: int) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        self._card = card_size(card_height)
        self._cards = dict(BY_CODE)
        self._loaded: set[Card] = set()
        self.setAccessibleName(name)
        self.setProperty("role", "pane")
        theme().changed.connect(self._redraw_cards)

    def image_of(self, card: Card) -> QTextImageFormat:
        self._cards.setdefault(card.code, card)  # one of a larger deck
        image = QTextImageFormat()
        image.setName(f"card:{card}")
        image.setWidth(self._card.width())
        image.setHeight(self._card.height())
        image.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        return image

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        card = self._cards.get(QUrl(name).path())
        return self._pixmap(card) if card else QPixmap()

    def _pixmap(self, card: Card) -> QPixmap:
        self._loaded.add(card)
        return card_pixmap(card, self._card, self.devicePixelRatioF())

    def _redraw_cards(self) -> None:
        for card in self._loaded:
            self.document().addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(f"card:{card}"), self._pixmap(card)
            )
