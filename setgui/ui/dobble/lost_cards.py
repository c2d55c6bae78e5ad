"""The part of the Findings tab that shows the cards which the deck has lost."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from setgui.dobble.card_text import card_text
from setgui.dobble.deck import Card
from setgui.dobble.report import lost_notes, lost_sentence
from setgui.ui.dobble.analysis import Analysis
from setgui.ui.dobble.card_view import ShownCard
from setgui.ui.dobble.panels import CardDisplay, Note
from setgui.ui.kit.keys import add_shortcut
from setgui.ui.kit.widgets import button
from setgui.ui.window_state import WindowState
from setgui.wording import capitalised
from setgui.workspace import deck_edits


class LostCards(Note):
    """A click on a card puts it into the deck: the user has found it."""

    def __init__(self, state: WindowState, analysis: Analysis) -> None:
        self.display = CardDisplay(state, "growing", side=210)
        self.copy_button = button("&Copy", self._copy)
        self.add_button = button("&I have them all", lambda: state.edit_deck(deck_edits.add_cards, self.cards))
        super().__init__(self.copy_button, self.add_button, below=self.display)
        self.cards: tuple[Card, ...] = ()
        self._state, self._analysis = state, analysis
        view = self.display.view
        view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        view.clicked.connect(lambda index: self._add(index.row()))
        add_shortcut(view, lambda: self._add(view.currentIndex().row()), "Space", "Return", "Enter", needs_focus=True)
        analysis.recovered.connect(self._show_recovery)
        state.deck_changed.connect(self._show_cards)

    def _add(self, place: int) -> None:
        if not 0 <= place < len(self._analysis.missing):
            return
        if self._state.edit_deck(deck_edits.add_cards, [self.cards[place]]):
            self._state.noticed.emit(f"That card is back in the deck, as card {len(self._state.cards)}.", "good")

    def _show_cards(self) -> None:
        caption = "I have this one" if self._analysis.missing else ""
        self.display.show_cards([ShownCard(card, caption) for card in self.cards])

    def _show_recovery(self) -> None:
        report, recovery = self._analysis.report, self._analysis.recovery
        assert report
        assert recovery
        sentence = lost_sentence(recovery)
        if report.fixes:
            sentence = f"With {'that fix' if len(report.fixes) == 1 else 'those fixes'}, {sentence}"
        notes = lost_notes(recovery)
        if recovery.verdict == "several":
            notes.append("Each further card that you find or type in narrows the choice.")
        if self._analysis.missing:
            notes.append("Click a card if you have it after all.")
        self.say(capitalised(sentence), " ".join(notes))
        self.cards = recovery.cards
        self._show_cards()
        self.display.setVisible(bool(self.cards))
        self.copy_button.setVisible(bool(self.cards))
        self.add_button.setVisible(len(self._analysis.missing) > 1)
        # The verdict above has said so already if the deck is complete, or too far from it.
        said = report.check.complete or not (report.fixes or report.check.playable) or not report.check.deck.cards
        self.setVisible(not said)
        self.setEnabled(True)

    def _copy(self) -> None:
        QApplication.clipboard().setText("".join(card_text(card) + "\n" for card in self.cards))
