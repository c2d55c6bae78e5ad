"""What the last move came to."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from setgui.play.results import Message
from setgui.play.set.modes.mode import Cards
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, column, label, restyle, row
from setgui.ui.set.cards.strip import CardStrip

_CARD_HEIGHT = 32


class NewsBar(QWidget):
    """Its height is fixed, so that the table does not move under the pointer as the text changes."""

    def __init__(self) -> None:
        super().__init__()
        self.strip, self.implied = CardStrip(height=_CARD_HEIGHT), CardStrip(height=_CARD_HEIGHT)
        self._arrow = label("→", "muted")
        self.headline, self.detail = ElidedLabel(role="heading"), ElidedLabel(role="muted")
        words = column(self.headline, self.detail, spacing=0)
        self.setLayout(row(STRETCH, row(self.strip, self._arrow, self.implied, spacing=4), words, STRETCH, spacing=12))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(max(_CARD_HEIGHT + 4, 2 * self.fontMetrics().height() + 6))

    def tell(self, message: Message, cards: Cards = (), implied: Cards = ()) -> None:
        """`implied` are the cards that would complete the pairs of a claim."""
        for strip, shown in ((self.strip, cards), (self.implied, implied)):
            strip.setVisible(bool(shown))
            strip.set_places(max(1, len(shown)))
            strip.show_cards(shown)
        self._arrow.setVisible(bool(implied))
        self.headline.setText(message.headline)
        self.detail.setText(message.detail)
        restyle(self.detail, "role", message.tone if message.tone in ("warning", "error") else "muted")
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, message.sentence))
