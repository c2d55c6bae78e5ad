"""Two cards on the whole screen, for a class to find their match together. There is no clock and no score."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QFrame, QWidget

from setgui.language import tr
from setgui.play.dobble.game_deck import GameDeck, class_pairs
from setgui.ui.dobble.card_view import ShownCard
from setgui.ui.kit.keys import add_shortcut
from setgui.ui.kit.widgets import ElidedLabel, button, column, row
from setgui.ui.play.dobble.cards import DobbleCards, LaidCard
from setgui.ui.play.dobble.game_view import artist_of

_NAME_SHARE = 0.06  # of the window's height


class ClassWindow(QDialog):
    """Space shows the match, and Space again brings the next pair. So do the keys of a presenter's remote."""

    def __init__(self, deck: GameDeck, seed: int, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Dobble for a class"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setModal(True)
        self._deck, self._coming = deck, class_pairs(deck, seed)
        self._pairs = [next(self._coming)]
        self._step = 0  # each pair has two: without its match, and with it
        self.cards = DobbleCards(tr("The two cards"))
        self.name = ElidedLabel()
        self.name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.next_button = button("", lambda: self._go(+1), "primary")
        self.leave_button = button(tr("Leave (Esc)"), self.reject)
        foot = row(self.leave_button, self.name, self.next_button, spacing=16)
        foot.setStretch(1, 1)
        table = QFrame()
        table.setProperty("role", "table")
        table.setLayout(column(self.cards, foot, margin=12))
        self.setLayout(column(table))
        widest = self.fontMetrics().horizontalAdvance(tr("Show the match (Space)")) + 40
        for each in (self.leave_button, self.next_button):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            each.setMinimumWidth(widest)  # alike, so that the name is in the middle
        add_shortcut(self, lambda: self._go(+1), "Space", "Return", "Enter", "Right", "PgDown")
        add_shortcut(self, lambda: self._go(-1), "Left", "PgUp", "Backspace")
        self.cards.picked.connect(self._pick)
        self._go(0)

    @property
    def match(self) -> str:
        return self._deck.match(*self._pairs[self._step // 2])

    @property
    def match_shown(self) -> bool:
        return self._step % 2 == 1

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.name.setStyleSheet(f"font-size: {max(16, round(_NAME_SHARE * self.height()))}px; font-weight: bold")

    def _pick(self, _: int, symbol: str) -> None:
        """A child at the board may touch the match."""
        if symbol == self.match and not self.match_shown:
            self._go(+1)

    def _go(self, steps: int) -> None:
        self._step = max(0, self._step + steps)
        number = self._step // 2
        if number + 1 == len(self._pairs):
            self._pairs.append(next(self._coming))
        marked = frozenset([self.match] if self.match_shown else [])
        seats = [LaidCard(replace(card, marked=marked)) for card in self._cards_of(number)]
        self.cards.show_seats(artist_of(self._deck), seats, self._cards_of(number + 1))
        self.name.setText(self._deck.full_name(self.match) if self.match_shown else " ")
        self.next_button.setText(tr("Next pair (Space)") if self.match_shown else tr("Show the match (Space)"))

    def _cards_of(self, number: int) -> list[ShownCard]:
        """The first shows the twins. Neither is turned, so that words can be read from the back of the room."""
        first, second = (self._deck.cards[place] for place in self._pairs[number])
        return [ShownCard(first, twins=True), ShownCard(second, twins=False)]
