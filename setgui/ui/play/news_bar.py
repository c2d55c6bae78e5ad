"""What the last move came to."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QSizePolicy

from setgui.play.descriptions import News
from setgui.ui.kit.widgets import STRETCH, Panel, column, label, row
from setgui.ui.set.cards.strip import CardStrip


class NewsBar(Panel):
    """Its height is fixed, so that the table does not move under the pointer as the text changes."""

    def __init__(self) -> None:
        super().__init__()
        self.strip = CardStrip(height=34)
        self.headline = label(role="heading", wrap=True)
        self.detail = label(wrap=True)
        layout = row(self.strip, column(STRETCH, self.headline, self.detail, STRETCH, spacing=2), spacing=12)
        layout.setStretch(1, 1)
        layout.setContentsMargins(12, 0, 12, 0)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(4 * self.fontMetrics().height() + 10)

    def tell(self, news: News) -> None:
        """A card that both pairs of a claim need is drawn between them."""
        cards = (*news.cards[:2], news.unseen, *news.cards[2:]) if news.unseen else news.cards
        self.strip.setVisible(bool(cards))
        self.strip.set_places(max(1, len(cards)))
        self.strip.show_cards(cards, news.unseen)
        self.headline.setText(news.headline)
        self.detail.setText(news.detail)
        self.detail.setVisible(bool(news.detail))
        self.set_tone(news.tone)
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, f"{news.headline}. {news.detail}"))
