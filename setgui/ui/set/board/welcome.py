"""What the window shows while there is no puzzle."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from setgui.set.card import BY_CODE
from setgui.ui.kit.widgets import STRETCH, button, column, label, row
from setgui.ui.set.cards.small_cards import CardStrip
from setgui.ui.set.daily.today import TodayPanel

_SPACING = 12


class WelcomePage(QWidget):
    """Offers today's puzzle, and each action as a button beside its tip, or beside what `shortcuts` has for it."""

    def __init__(self, today: TodayPanel, actions: Sequence[QAction], shortcuts: Mapping[QAction, QWidget]) -> None:
        super().__init__()
        self._example = CardStrip(height=54)
        self._example.show_cards([BY_CODE[code] for code in ("1RFD", "2GSS", "3POO")])
        title = label("Or bring in a board to solve or play", "heading")
        offers = QGridLayout()
        offers.setHorizontalSpacing(14)
        offers.setVerticalSpacing(8)
        self.buttons = [button(action.iconText(), action.trigger) for action in actions]
        for place, (action, offer) in enumerate(zip(actions, self.buttons, strict=True)):
            offers.addWidget(offer, place, 0)
            offers.addWidget(shortcuts.get(action) or label(action.statusTip(), "muted"), place, 1)
        parts = (
            row(STRETCH, self._example, STRETCH),
            row(STRETCH, column(today, title, offers, spacing=_SPACING), STRETCH),
        )
        self._layout = column(STRETCH, *parts, STRETCH, spacing=_SPACING)
        self.setLayout(self._layout)
        self.setFocusProxy(today.play_button)

    def minimumSizeHint(self) -> QSize:
        return self._layout.minimumSize() - QSize(
            0, 0 if self._example.isHidden() else self._example.height() + _SPACING
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The example set is only an ornament, and gives way on a small screen."""
        self._example.setVisible(self.height() >= self.minimumSizeHint().height() + self._example.height() + _SPACING)
