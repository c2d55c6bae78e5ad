"""The session as the analyser sees it: which deck is in view, and Qt signals for its changes."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal

from setgui.dobble.deck import Deck
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import UserError
from setgui.paint.dobble.faces import CardArtist
from setgui.paint.lettering import print_font
from setgui.ui.window_state import WindowState
from setgui.workspace.core import Core
from setgui.workspace.named import Change
from setgui.workspace.workspace import Step, Workspace

P = ParamSpec("P")

_NO_DECK = StoredDeck()


class DeckState(QObject):
    turned = Signal()  # to another deck, or to none; `changed` follows
    changed = Signal()  # anything about the deck in view
    list_changed = Signal()  # any deck was added, removed or edited
    noticed = Signal(str, str)  # a message for the user, and its tone
    puzzle_wanted = Signal(str)  # an undo or redo changed this puzzle, which only the main window can show

    def __init__(self, window_state: WindowState, core: Core, parent: QObject | None = None) -> None:
        super().__init__(parent)
        print_font()  # loaded here, before any thread wants it
        self.editor, self.new_seed = core.editor, core.new_seed
        self.deck: StoredDeck | None = next(reversed(self.editor.workspace.decks.all), None)
        self.artist = CardArtist.for_deck(self.deck or _NO_DECK)
        window_state.decks_changed.connect(self._follow)

    @property
    def cards(self) -> Deck:
        return (self.deck or _NO_DECK).deck

    def turn_to(self, name: str) -> None:
        if deck := self.editor.workspace.decks.find(name):
            self._view(deck)

    def edit(self, edit: Callable[Concatenate[Workspace, P], Step], *args: P.args, **kwargs: P.kwargs) -> Step | None:
        """Apply an edit and turn to its deck, or tell the user why not."""
        return self._step(lambda: self.editor.apply(edit, *args, **kwargs))

    def edit_deck(
        self, edit: Callable[Concatenate[Workspace, str, P], Step], *args: P.args, **kwargs: P.kwargs
    ) -> Step | None:
        """As `edit`, for an edit that takes the name of the deck in view first."""
        return self.edit(edit, self.deck.name, *args, **kwargs) if self.deck else None

    def undo(self) -> None:
        if step := self._step(self.editor.undo):
            self.noticed.emit(f"Undid: {step.label}.", "plain")

    def redo(self) -> None:
        if step := self._step(self.editor.redo):
            self.noticed.emit(f"Redid: {step.label}.", "plain")

    def _step(self, take: Callable[[], Step]) -> Step | None:
        try:
            step = take()
        except UserError as error:
            self.noticed.emit(str(error), "error")
            return None
        if step.decks:
            self.turn_to(step.deck.name)
        elif step.puzzles:
            self.puzzle_wanted.emit(step.puzzle.name)
        return step

    def _follow(self, _: Sequence[Change[StoredDeck]]) -> None:
        """Stay with the deck in view or, if it is gone, go on to the next."""
        decks, number = self.editor.workspace.decks.all, self.deck.id if self.deck else 0
        deck = next((later for later in decks if later.id >= number), decks[-1] if decks else None)
        self._view(deck)
        self.list_changed.emit()

    def _view(self, deck: StoredDeck | None) -> None:
        if deck == self.deck:
            return
        is_another = not (deck and self.deck and deck.id == self.deck.id)
        self.deck, self.artist = deck, self.artist.with_deck(deck or _NO_DECK)
        if is_another:
            self.turned.emit()
        self.changed.emit()
