"""Read-only text with small cards in it."""

from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QPixmap, QTextCharFormat, QTextDocument, QTextImageFormat
from PySide6.QtWidgets import QTextEdit

from setgui.set.card import BY_CODE, Card
from setgui.ui.kit.theme import theme
from setgui.ui.set.cards.pixmaps import card_pixmap, card_size


class CardText(QTextEdit):
    """An image named `card:2RFO` shows that card. No other image loads."""

    def __init__(self, name: str, card_height: int) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        self._card = card_size(card_height)
        self._loaded: set[Card] = set()
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        theme().changed.connect(self._redraw_cards)

    def image_of(self, card: Card) -> QTextImageFormat:
        image = QTextImageFormat()
        image.setName(f"card:{card}")
        image.setWidth(self._card.width())
        image.setHeight(self._card.height())
        image.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        return image

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        card = BY_CODE.get(QUrl(name).path())
        return self._pixmap(card) if card else QPixmap()

    def _pixmap(self, card: Card) -> QPixmap:
        self._loaded.add(card)
        return card_pixmap(card, self._card, self.devicePixelRatioF())

    def _redraw_cards(self) -> None:
        for card in self._loaded:
            self.document().addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(f"card:{card}"), self._pixmap(card)
            )
