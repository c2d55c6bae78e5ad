"""What the last move of Set came to, with its cards."""

from setgui.play.results import Message
from setgui.play.set.modes.mode import Cards
from setgui.ui.kit.widgets import label
from setgui.ui.play.news_bar import NewsBar
from setgui.ui.set.cards.strip import CardStrip

_CARD_HEIGHT = 32


class SetNewsBar(NewsBar):
    def __init__(self) -> None:
        super().__init__()
        self.strip, self.implied = CardStrip(height=_CARD_HEIGHT), CardStrip(height=_CARD_HEIGHT)
        self._arrow = label("→", "muted")
        for part in (self.strip, self._arrow, self.implied):
            self.pictures.addWidget(part)
        self.setFixedHeight(max(_CARD_HEIGHT + 4, self.maximumHeight()))

    def tell(self, message: Message, cards: Cards = (), implied: Cards = ()) -> None:
        """`implied` are the cards that would complete the pairs of a claim."""
        for strip, shown in ((self.strip, cards), (self.implied, implied)):
            strip.setVisible(bool(shown))
            strip.set_places(max(1, len(shown)))
            strip.show_cards(shown)
        self._arrow.setVisible(bool(implied))
        super().tell(message)
