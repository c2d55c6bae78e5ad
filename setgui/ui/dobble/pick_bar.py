"""The line under the cards that tells of the picked ones, and fixes, edits or removes a single one."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from setgui.dobble.card_text import card_text
from setgui.dobble.check import sharing
from setgui.dobble.mending import Fix
from setgui.ui.dobble.analysis import Analysis
from setgui.ui.dobble.card_line import CardLine
from setgui.ui.kit.keys import add_shortcut
from setgui.ui.kit.widgets import ElidedLabel, button, row
from setgui.ui.window_state import WindowState
from setgui.wording import capitalised
from setgui.workspace import deck_edits


class PickBar(QWidget):
    focus_released = Signal()  # what has the focus is about to be hidden

    def __init__(self, state: WindowState, analysis: Analysis) -> None:
        super().__init__()
        self._state, self._analysis = state, analysis
        self._picks: Sequence[int] = ()
        self._editing: tuple[str, int] | None = None  # the deck's name, and the card's number
        self.text = ElidedLabel()
        self.editor = CardLine(state, analysis)
        self.editor.setAccessibleName("The card's symbols")
        self.fix_button = button("Apply fi&x", self._apply_fixes, "primary")
        self.edit_button = button("Ed&it", self.start_editing)
        self.remove_button = button("Remo&ve", lambda: state.edit_deck(deck_edits.remove_card, self._picks[0]))
        buttons = row(self.fix_button, self.edit_button, self.remove_button)
        layout = row(self.text, self.editor, buttons)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.editor.editingFinished.connect(self.finish_editing)
        add_shortcut(self.editor, self._end_editing, "Esc", needs_focus=True)
        self.show_picks(())

    def show_picks(self, picks: Sequence[int]) -> None:
        self._picks, deck, report = picks, self._state.cards, self._analysis.report
        if len(picks) == 2:
            self.text.setText(capitalised(sharing(deck, *picks)))
        elif self._fixes and report:
            self.text.setText(". ".join(each.title for each in report.findings if each.fix in self._fixes))
        elif picks:
            self.text.setText(f"Card {picks[0]}: {card_text(deck.cards[picks[0] - 1])[:1000]}")
        editable = len(picks) == 1 and not self._editing
        self.text.setVisible(not self._editing)
        self.editor.setVisible(bool(self._editing))
        self.fix_button.setVisible(editable and bool(self._fixes))
        self.edit_button.setVisible(editable)
        self.remove_button.setVisible(editable)
        self.setVisible(bool(picks or self._editing))

    def start_editing(self) -> None:
        if self._state.deck and len(self._picks) == 1:
            self._editing = self._state.deck.name, self._picks[0]
            self.editor.setText(card_text(self._state.cards.cards[self._picks[0] - 1]))
            self.editor.show()
            self.editor.setFocus()
            self.show_picks(self._picks)

    def finish_editing(self) -> None:
        """Keep what was typed."""
        if editing := self._editing:
            symbols, modified = [each for card in self.editor.cards for each in card], self.editor.isModified()
            self._end_editing()
            if modified:
                self._state.edit(deck_edits.set_card, *editing, symbols)

    @property
    def _fixes(self) -> list[Fix]:
        report = self._analysis.report
        return [fix for fix in report.fixes if [fix.card] == self._picks] if report else []

    def _end_editing(self) -> None:
        self._editing = None
        if self.editor.hasFocus():
            self.focus_released.emit()
        self.show_picks(self._picks)

    def _apply_fixes(self) -> None:
        self.focus_released.emit()
        self._state.edit_deck(deck_edits.fix_deck, self._state.cards, self._fixes)
