"""Applies edits to the workspace, with undo, and keeps what they remove or replace."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from setgui.workspace.documents import DocumentKind, Documents
from setgui.workspace.history import History
from setgui.workspace.named import Change, Named, T
from setgui.workspace.puzzles import Puzzle
from setgui.workspace.removed import RecentlyRemoved
from setgui.workspace.workspace import DECK, PUZZLE, Step, Workspace

if TYPE_CHECKING:
    from setgui.dobble.stored_deck import StoredDeck
    from setgui.workspace.store import Store

P = ParamSpec("P")

_EDITED: tuple[DocumentKind, ...] = ("puzzle", "deck")


@dataclass
class _ScriptStart:
    workspace: Workspace
    history: History
    replaces: bool = False


class Editor:
    """Owns the current workspace and its history, and tells its listeners what changed.

    Each edit is stored at once, by the policy of `Documents`. Listeners get an empty step when only the history or the
    trouble with storing is new.
    """

    def __init__(self, store: Store | None = None, *, keep_unsaved: bool = False) -> None:
        self.clock: Callable[[], float] = time.time
        self.documents = Documents(store, keep_unsaved)
        self.removed = RecentlyRemoved(self.documents)
        self.workspace = _read(store)
        self.history = History()
        self.listeners: list[Callable[[Step], None]] = []
        self._stored = self.workspace  # as it was before the edits that are still unsaved
        self._script_starts: list[_ScriptStart] = []
        self.documents.watch(_EDITED, self._reload)
        self.documents.trouble_listeners.append(lambda: self._tell(Step()))

    @property
    def store(self) -> Store | None:
        return self.documents.store

    @property
    def trouble(self) -> str:
        """Why the work on screen is not stored, if it is not."""
        return self.documents.trouble

    def apply(self, edit: Callable[Concatenate[Workspace, P], Step], *args: P.args, **kwargs: P.kwargs) -> Step:
        return self._take(lambda: self.history.recorded(edit(self.workspace, *args, **kwargs)))

    def apply_outside_undo(
        self, edit: Callable[Concatenate[Workspace, P], Step], *args: P.args, **kwargs: P.kwargs
    ) -> Step:
        """For what the program notes, as opposed to what the user does."""
        return self._take(lambda: (edit(self.workspace, *args, **kwargs), self.history))

    def undo(self) -> Step:
        return self._take(lambda: self.history.undone(self.workspace))

    def redo(self) -> Step:
        return self._take(lambda: self.history.redone(self.workspace))

    def forget_history(self) -> None:
        self.history = History()
        self._script_starts = [_ScriptStart(self.workspace, self.history) for _ in self._script_starts]
        self._tell(Step())

    @contextmanager
    def one_step(self, label: str) -> Iterator[None]:
        """Inside the block each edit is a step of its own. After it, all that it did is one."""
        self._script_starts.append(_ScriptStart(self.workspace, self.history))
        try:
            yield
        finally:
            start = self._script_starts.pop()
            step = replace(start.workspace.step_to(self.workspace, label), replaces=start.replaces)
            _, self.history = start.history.recorded(step)
            self._tell(Step())

    def refresh(self) -> None:
        self.documents.refresh()

    def _take(self, move: Callable[[], tuple[Step, History]]) -> Step:
        with self.documents.changing():
            step, history = move()
            if not any(kind in _EDITED for kind, _ in self.documents.unsaved):
                self._stored = self.workspace
            if not step.is_empty:
                self._put(step)
                self.removed.follow(step, self.clock())
        self.workspace, self.history = self.workspace.after(step), history
        for start in self._script_starts:
            start.replaces |= step.replaces
        self._tell(step)
        return step

    def _put(self, step: Step) -> None:
        self._put_changes("puzzle", step.puzzles)
        self._put_changes("deck", step.decks)

    def _put_changes(self, kind: DocumentKind, changes: Sequence[Change[T]]) -> None:
        for change in changes:
            self.documents.put(kind, change.item.id, change.after)

    def _reload(self) -> None:
        """Go on from what is stored now, with any unsaved edits on top."""
        theirs = workspace = _read(self.store)
        if unsaved := [key for key in self.documents.unsaved if key[0] in _EDITED]:
            workspace = theirs.merged(self._stored.step_to(self.workspace))
            for key in unsaved:
                del self.documents.unsaved[key]
            self._put(theirs.step_to(workspace))
        step = self.workspace.step_to(workspace)
        self.workspace, self._stored = workspace, theirs
        if not step.is_empty:
            self._tell(step)
            self.forget_history()  # undoing an earlier step could erase the other program's work

    def _tell(self, step: Step) -> None:
        for listener in self.listeners:
            listener(step)


def _read(store: Store | None) -> Workspace:
    """Decks are decoded when one is first wanted, since many starts never look at them."""
    if store is None:
        return Workspace()
    with store.snapshot():
        puzzle_texts, deck_texts = store.texts("puzzle"), store.texts("deck")
    puzzles = [store.decoded(text, Puzzle, ("puzzle", number)) for number, text in puzzle_texts.items()]

    def decks() -> list[StoredDeck]:
        from setgui.dobble.stored_deck import StoredDeck

        return [store.decoded(text, StoredDeck, ("deck", number)) for number, text in deck_texts.items()]

    return Workspace(Named(PUZZLE, lambda: puzzles), Named(DECK, decks))
