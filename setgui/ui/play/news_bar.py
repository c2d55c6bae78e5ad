"""What the last move came to."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from setgui.play.results import Message
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, column, restyle, row


class NewsBar(QWidget):
    """Its height is fixed, so that the table does not move under the pointer as the text changes.

    `pictures` is a row before the words, for a game to fill.
    """

    def __init__(self) -> None:
        super().__init__()
        self.pictures = row(spacing=4)
        self.headline, self.detail = ElidedLabel(role="heading"), ElidedLabel(role="muted")
        words = column(self.headline, self.detail, spacing=0)
        self.setLayout(row(STRETCH, self.pictures, words, STRETCH, spacing=12))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(2 * self.fontMetrics().height() + 6)

    def tell(self, message: Message) -> None:
        self.headline.setText(message.headline)
        self.detail.setText(message.detail)
        restyle(self.detail, "role", message.tone if message.tone in ("warning", "error") else "muted")
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, message.sentence))
