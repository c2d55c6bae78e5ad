"""The deck that the maker works on."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal

from setgui.dobble.making.draft import Draft
from setgui.dobble.making.lineup import draft_of, lineup
from setgui.dobble.stored_deck import StoredDeck
from setgui.ui.dobble.deck_state import DeckState
from setgui.workspace.deck_edits import rename_deck
from setgui.workspace.draft_edits import seeded
from setgui.workspace.workspace import Step, Workspace

P = ParamSpec("P")

_FIRST_NAME = "new-deck"


class MakerState(QObject):
    """A new deck is not in the workspace until its first edit. `seed` shuffles a draft that has no seed of its own."""

    changed = Signal()

    def __init__(self, decks: DeckState, deck: StoredDeck | None, parent: QObject) -> None:
        super().__init__(parent)
        self.decks, self.seed = decks, decks.new_seed()
        self._id = deck.id if deck else 0
        self._wished_name = _FIRST_NAME
        self.deck = self._current()
        self.lineup = lineup(self.deck)
        decks.list_changed.connect(self._follow)

    @property
    def draft(self) -> Draft:
        return draft_of(self.deck)

    @property
    def is_stored(self) -> bool:
        return self.deck.id != 0

    @property
    def can_undo(self) -> bool:
        past = self.decks.editor.history.past
        return past is not None and self._is_about_this_deck(past.top)

    @property
    def can_redo(self) -> bool:
        future = self.decks.editor.history.future
        return future is not None and self._is_about_this_deck(future.top)

    def edit(
        self, edit: Callable[Concatenate[Workspace, str, P], Step], *args: P.args, **kwargs: P.kwargs
    ) -> Step | None:
        """Apply an edit that takes this deck's name first. If it is refused, `decks.noticed` says why."""
        name = self.deck.name
        step = self.decks.edit(lambda workspace: seeded(edit(workspace, name, *args, **kwargs), self.seed))
        if step and not self.is_stored:
            self._id = step.deck.id
            self._follow()
        return step

    def rename(self, name: str) -> bool:
        """Whether the name was taken."""
        if self.is_stored:
            return self.edit(rename_deck, name) is not None
        self._wished_name = name
        self._follow()
        return True

    def suggest_name(self, name: str) -> None:
        """For a deck that is not stored yet, and that the user has not named."""
        if not self.is_stored and self._wished_name == _FIRST_NAME:
            self.rename(name)

    def _current(self) -> StoredDeck:
        stored = self.decks.editor.workspace.decks
        return stored.with_id(self._id) or StoredDeck(name=stored.free_name(self._wished_name), draft=Draft())

    def _follow(self) -> None:
        if (deck := self._current()) is not self.deck:
            self.deck, self.lineup = deck, lineup(deck)
            self.changed.emit()

    def _is_about_this_deck(self, step: Step) -> bool:
        """Whether the step changes only this deck. The maker undoes no other, as the user would not see it."""
        return not step.puzzles and len(step.decks) == 1 and step.deck.id == self._id
