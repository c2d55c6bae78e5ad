"""Choosing a puzzle's cards from the whole deck: adding them, and putting others in their places."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QDialog, QWidget

from setgui.language import tr, trn
from setgui.set.card import Card
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, button, column, fit_to_screen, label, row
from setgui.ui.set.cards.deck_view import DeckView
from setgui.ui.set.cards.small_cards import CardStrip
from setgui.ui.window_state import WindowState
from setgui.workspace import edits


class PickerDialog(QDialog):
    """Each click is an edit of the puzzle in view, so there is nothing to confirm and nothing to lose."""

    def __init__(self, state: WindowState, parent: QWidget) -> None:
        super().__init__(parent)
        self._state = state
        self.setWindowTitle(tr("Add cards"))
        self.setProperty("role", "table")
        self.deck = DeckView()
        self.count = ElidedLabel(role="heading")
        self.done_button = button(tr("&Done"), self.accept, "primary")
        how = label(tr("Click each card in the order of your board. Click it again to take it out."), "muted")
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
            self.count.setText(
                trn("{count} card in {title}", "{count} cards in {title}", len(puzzle.cards), title=puzzle.title)
            )
        else:
            self.reject()


_MOST_DRAWN = 6


class ReplaceDialog(QDialog):
    """Each click is an edit of the puzzle in view, and the last one closes the dialog.

    When `correcting`, the one card was on the table all along, and was only read or typed wrongly.
    """

    def __init__(
        self,
        state: WindowState,
        taken: Sequence[Card],
        take_photo: Callable[[], object],
        parent: QWidget,
        *,
        correcting: bool = False,
    ) -> None:
        super().__init__(parent)
        assert state.puzzle
        self._state, self._taken, self._correcting, self._take_photo = state, taken, correcting, take_photo
        self._name = state.puzzle.name
        self._places = [state.puzzle.cards.index(card) for card in taken]
        self.setWindowTitle(tr("Correct a card") if correcting else tr("Replace cards"))
        self.setProperty("role", "table")
        self.deck = DeckView()
        self.strip = CardStrip(min(len(taken), _MOST_DRAWN))
        self.task, self.detail = ElidedLabel(role="heading"), ElidedLabel(role="muted")
        self.again_button = button(tr("&Start again"), state.undo)
        self.photo_button = button(tr("From a &photo…"), self._ask_for_photo)
        self.remove_button = button(tr("&No new cards"), self._remove)
        buttons = row(STRETCH, button(tr("Close"), self.reject))
        if not correcting:
            buttons.insertLayout(0, row(self.photo_button, self.remove_button, self.again_button))
        heading = row(self.strip, column(STRETCH, self.task, self.detail, STRETCH, spacing=4), spacing=14)
        heading.setStretch(1, 1)
        layout = column(heading, self.deck, buttons, margin=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        fit_to_screen(self, 860, 700)
        self.deck.setFocus()
        self.deck.picked.connect(self._put)
        state.view_changed.connect(self._follow)
        self._follow()

    @property
    def _cards(self) -> Sequence[Card]:
        return self._state.puzzle.cards if self._state.puzzle else ()

    @property
    def _waiting(self) -> list[Card]:
        return [card for card in self._taken if card in self._cards]

    def _put(self, card: Card) -> None:
        if card in self._cards:
            self.detail.setText(
                tr("That is card {number} of the table. Choose one with no number.", number=self._cards.index(card) + 1)
            )
        elif card in self._taken:
            self.detail.setText(tr("That card has just been taken away. Choose another."))
        elif self._correcting:
            self._state.edit(edits.correct_card, self._name, self._taken[0], card)
        else:
            self._state.edit(edits.replace_in_turn, self._name, self._taken, card)

    def _remove(self) -> None:
        self._state.edit(edits.remove_cards, self._name, self._waiting)

    def _ask_for_photo(self) -> None:
        self.accept()
        self._take_photo()

    def _follow(self) -> None:
        cards, waiting = self._cards, self._waiting
        if not (waiting and self._state.puzzle and self._state.puzzle.name == self._name):
            self.accept()
            return
        self.deck.show_chosen(cards)
        done = len(self._taken) - len(waiting)
        self.strip.show_cards([cards[place] for place in self._places if place < len(cards)], waiting[0])
        if self._correcting:
            self.task.setText(tr("Click the card that it should be"))
        else:
            self.task.setText(tr("Click new card {number} of {count}", number=done + 1, count=len(self._taken)))
        self.detail.setText(
            tr(
                "It takes the place of card {number}, {card}.",
                number=cards.index(waiting[0]) + 1,
                card=waiting[0].words,
            )
        )
        self.again_button.setEnabled(done > 0)
