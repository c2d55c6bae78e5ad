"""Copying a board, a click for each card."""

from PySide6.QtWidgets import QDialog, QWidget

from setgui.set.card import Card
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, button, column, fit_to_screen, label, row
from setgui.ui.set.cards.deck_view import DeckView
from setgui.ui.window_state import WindowState
from setgui.wording import counted
from setgui.workspace import edits


class PickerDialog(QDialog):
    """Each click is an edit of the puzzle in view, so there is nothing to confirm and nothing to lose."""

    def __init__(self, state: WindowState, parent: QWidget) -> None:
        super().__init__(parent)
        self._state = state
        self.setWindowTitle("Add cards")
        self.setProperty("role", "table")
        self.deck = DeckView()
        self.count = ElidedLabel(role="heading")
        self.done_button = button("&Done", self.accept, "primary")
        how = label("Click each card in the order of your board. Click it again to take it out.", "muted")
        layout = column(how, self.deck, row(self.count, STRETCH, self.done_button), margin=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        fit_to_screen(self, 860, 640)
        self.deck.picked.connect(self._toggle)
        state.view_changed.connect(self._follow)
        self._follow()

    def _toggle(self, card: Card) -> None:
        if puzzle := self._state.puzzle:
            self._state.edit(edits.remove_cards if card in puzzle.cards else edits.add_cards, puzzle.name, [card])

    def _follow(self) -> None:
        if puzzle := self._state.puzzle:
            self.deck.show_chosen(puzzle.cards)
            self.count.setText(f"{counted(len(puzzle.cards), 'card')} in {puzzle.name}")
        else:
            self.reject()
