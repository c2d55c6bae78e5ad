"""The one owner of the current workspace, its history, its file and any trouble with that file."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, Concatenate, ParamSpec, Protocol, TypeVar

from setgui.errors import StoreError, StoreGoneError
from setgui.workspace.history import History
from setgui.workspace.workspace import Step, Workspace

if TYPE_CHECKING:
    from setgui.workspace.store import Store

P = ParamSpec("P")
T = TypeVar("T")
Move = Callable[[], tuple[Step, History]]

_NO_FILE = "No workspace file is in use."
_WAY_OUT = "Nothing more can be stored there. Write out what you need with save or dobble save, and start again."


class Part(Protocol):
    """Something else that is kept in the workspace file, outside undo: the games."""

    @property
    def has_unsaved(self) -> bool:
        """Whether quitting now would lose something that the user cares about."""

    def catch_up(self, store: Store) -> None:
        """Take in what other programs stored."""

    def store_unsaved(self) -> None: ...

    def bring_along(self, store: Store) -> None:
        """This file is being left with all that it holds, so count its contents as unsaved."""


class Editor:
    """Applies edits, stores each at once, and tells its listeners what changed.

    An edit that cannot be stored fails and changes nothing. With `keep_unsaved`, as in the window, it stays in memory
    instead: `trouble` says why, and `refresh` tries again. Listeners get an empty step when only that or the history
    is new.
    """

    def __init__(self, store: Store | None = None, *, keep_unsaved: bool = False) -> None:
        self.store = store
        self._edit_count, self.workspace = _read(store) if store else (0, Workspace())
        self.history = History()
        self.trouble = _NO_FILE if keep_unsaved and not store else ""
        self.file_is_gone = False
        self.parts: list[Part] = []
        self.listeners: list[Callable[[Step], None]] = []
        self._keep_unsaved = keep_unsaved
        self._stored = self.workspace
        self._script_starts: list[tuple[Workspace, History]] = []

    @property
    def has_unsaved(self) -> bool:
        """Whether quitting now would lose something: an edit, a game, or all that a vanished file held."""
        unsaved = self._stored.step_to(self.workspace)
        return self.file_is_gone or not unsaved.is_empty or any(part.has_unsaved for part in self.parts)

    def apply(self, edit: Callable[Concatenate[Workspace, P], Step], *args: P.args, **kwargs: P.kwargs) -> Step:
        return self._take(lambda: self.history.recorded(edit(self.workspace, *args, **kwargs)))

    def undo(self) -> Step:
        return self._take(lambda: self.history.undone())

    def redo(self) -> Step:
        return self._take(lambda: self.history.redone())

    @contextmanager
    def one_step(self, label: str) -> Iterator[None]:
        """Inside the block each edit is a step of its own. After it, all that it did is one."""
        outermost = not self._script_starts
        self._script_starts.append((self.workspace, self.history))
        try:
            with self.store.syncing_once() if self.store and outermost else nullcontext():
                yield
        finally:
            start, history = self._script_starts.pop()
            _, self.history = history.recorded(start.step_to(self.workspace, label))
            self._tell(Step())

    def try_storing(self, work: Callable[[Store], T]) -> T | None:
        """Do `work` in one transaction. Gives None if it is not stored, and must be kept in memory.

        Once storing has failed only `refresh` tries again, or every click would wait for a locked file.
        """
        if not self.store or self.trouble:
            return None
        try:
            with self.store.transaction():
                return work(self.store)
        except StoreError as error:
            if not self._keep_unsaved:
                if isinstance(error, StoreGoneError):
                    raise StoreGoneError(f"{error} {_WAY_OUT}") from error
                raise
            self._note(error)
            self._tell(Step())
            return None

    def refresh(self) -> None:
        """Take in what other programs stored, and store what is still unsaved."""
        if not self.store:
            return
        earlier_trouble = self.trouble
        try:
            with self.store.without_waiting():
                self.store.check_in_place()
                self._catch_up(self.store)
                for part in self.parts:
                    part.catch_up(self.store)
        except StoreError as error:
            if isinstance(error, StoreGoneError) and self._keep_unsaved:
                self._note(error)  # any other fault matters only to the next edit, which reports it
        else:
            self.trouble, self.file_is_gone = "", False
            self._store_unsaved()
        if self.trouble != earlier_trouble:
            self._tell(Step())

    def move_to(self, store: Store, *, bring_all: bool) -> int:
        """Go on in another file, with what it holds and, if asked, with all that is here too.

        Gives the number of pictures that could not be brought, since they were overwritten before they were read.
        """
        lost_pictures = 0
        edit_count, theirs = _read(store)
        brought = Workspace().step_to(self.workspace) if bring_all else Step()
        if self.store:
            if bring_all:
                for part in self.parts:
                    part.bring_along(self.store)
                lost_pictures = self.store.pictures.take_all_into_memory()
            self.store.close()
        self.store, self.trouble, self.file_is_gone = store, "", False
        self._rebase(edit_count, theirs, brought)
        self.refresh()
        return lost_pictures

    def _store_unsaved(self) -> None:
        if self._stored is not self.workspace:
            self._take(lambda: (Step(), self.history))
        for part in self.parts:
            part.store_unsaved()

    def _take(self, move: Move) -> Step:
        def stored(store: Store) -> tuple[Step, History, Workspace, int]:
            # The move is worked out inside the transaction, so it cannot overwrite another program's edit.
            self._catch_up(store)
            step, history = move()
            workspace = self.workspace.after(step)
            store.write(step if self._stored is self.workspace else self._stored.step_to(workspace))
            return step, history, workspace, store.edit_count()

        if result := self.try_storing(stored):
            step, self.history, self.workspace, self._edit_count = result
            self._stored = self.workspace
        else:
            step, self.history = move()
            self.workspace = self.workspace.after(step)
        self._tell(step)
        return step

    def _catch_up(self, store: Store) -> None:
        if store.edit_count() != self._edit_count:
            self._rebase(*_read(store), self._stored.step_to(self.workspace))

    def _rebase(self, edit_count: int, theirs: Workspace, unsaved: Step) -> None:
        """Continue from what is stored now, with the unsaved changes on top."""
        merged = theirs if unsaved.is_empty else theirs.merged(unsaved)
        step = self.workspace.step_to(merged)
        # Undoing a step from before this point could erase the other program's work.
        self.workspace, self._stored, self._edit_count, self.history = merged, theirs, edit_count, History()
        self._script_starts = [(merged, History())] * len(self._script_starts)
        self._tell(step)

    def _note(self, error: StoreError) -> None:
        self.trouble, self.file_is_gone = str(error), isinstance(error, StoreGoneError)

    def _tell(self, step: Step) -> None:
        for listener in self.listeners:
            listener(step)


def _read(store: Store) -> tuple[int, Workspace]:
    with store.snapshot():
        return store.edit_count(), store.read()
