"""The one owner of the current workspace, its history and its listeners."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from setgui.errors import StoreError, UserError
from setgui.workspace.history import History
from setgui.workspace.puzzles import Change, Step, Workspace

if TYPE_CHECKING:
    from setgui.workspace.store import Store

P = ParamSpec("P")
Move = Callable[[], tuple[Step, History]]


class Session:
    """Applies edits, stores each at once, and tells its listeners which puzzles changed.

    An edit that cannot be stored fails and changes nothing. With `keep_unsaved`, as in the window, it stays in memory
    instead: `trouble` says why, and `refresh` or the next edit tries again.
    """

    def __init__(self, store: Store | None = None, *, keep_unsaved: bool = False) -> None:
        self.store = store
        self.workspace = store.read() if store else Workspace()
        self.history = History()
        self.trouble = ""
        self.listeners: list[Callable[[Sequence[Change]], None]] = []
        self._keep_unsaved = keep_unsaved
        self._stored = self.workspace
        self._script_starts: list[tuple[Workspace, History]] = []

    @property
    def has_unsaved(self) -> bool:
        return bool(self._stored.changes_to(self.workspace))

    def apply(self, edit: Callable[Concatenate[Workspace, P], Step], *args: P.args, **kwargs: P.kwargs) -> Step:
        return self._take(lambda: self.history.recorded(edit(self.workspace, *args, **kwargs)))

    def undo(self) -> Step:
        return self._take(lambda: self.history.undone())

    def redo(self) -> Step:
        return self._take(lambda: self.history.redone())

    @contextmanager
    def one_step(self, label: str) -> Iterator[None]:
        """Inside the block each edit is a step of its own. After it, all that it did is one."""
        self._script_starts.append((self.workspace, self.history))
        try:
            yield
        finally:
            start, history = self._script_starts.pop()
            _, self.history = history.recorded(Step(label, start.changes_to(self.workspace)))
            self._tell(())

    def refresh(self) -> None:
        """Take in what other programs stored, and store what is still unsaved."""
        if self.trouble:
            self._take(lambda: (Step("", ()), self.history))
        elif self.store:
            with suppress(StoreError):  # the next edit meets the same fault, and reports it
                self._catch_up(self.store)

    def move_to(self, store: Store, *, bring_puzzles: bool) -> None:
        """Go on in another store, with the puzzles that it has and, if asked, those that are here too."""
        theirs = store.read()
        if self.store:
            self.store.close()
        self.store, self._stored = store, Workspace() if bring_puzzles else self.workspace
        self._rebase(theirs)
        self._take(lambda: (Step("", ()), self.history))

    def check_not_workspace(self, path: Path) -> None:
        """Writing over the open workspace would lose it, and on POSIX even reading it drops SQLite's locks."""
        with suppress(OSError):
            if self.store and path.samefile(self.store.path):
                raise UserError(f"{path} is the workspace that is in use. Name another file.")

    def _take(self, move: Move) -> Step:
        step = None
        try:
            if self.store:
                # The move is worked out inside the transaction, so it cannot overwrite another program's edit.
                with self.store.transaction():
                    self._catch_up(self.store)
                    step, history = move()
                    workspace = self.workspace.after(step.changes)
                    all_stored = self._stored is self.workspace
                    self.store.write(step.changes if all_stored else self._stored.changes_to(workspace))
                self._stored, self.trouble = workspace, ""
        except StoreError as error:
            if not self._keep_unsaved:
                raise
            self.trouble = str(error)
        if step is None:
            step, history = move()
            workspace = self.workspace.after(step.changes)
        self.workspace, self.history = workspace, history
        self._tell(step.changes)
        return step

    def _catch_up(self, store: Store) -> None:
        if store.changed_outside() and (theirs := store.read()).puzzles != self._stored.puzzles:
            self._rebase(theirs)

    def _rebase(self, theirs: Workspace) -> None:
        """Continue from what is stored now. An unsaved edit that clashes with it is kept as a puzzle of its own."""
        merged = theirs
        for before, after in self._stored.changes_to(self.workspace):
            if before and merged.find(before.name) == before:
                merged = merged.after([Change(before, None)])
                number = before.id
            else:
                number = merged.next_id
            if after:
                merged = merged.after([Change(None, after._replace(id=number, name=merged.free_name(after.name)))])
        changes = self.workspace.changes_to(merged)
        # Undoing a step from before this point could erase the other program's work.
        self.workspace, self._stored, self.history = merged, theirs, History()
        self._script_starts = [(merged, History())] * len(self._script_starts)
        self._tell(changes)

    def _tell(self, changes: Sequence[Change]) -> None:
        for listener in self.listeners:
            listener(changes)
