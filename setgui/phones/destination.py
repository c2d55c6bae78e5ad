"""The puzzle or deck that a page's photos go to."""

from collections.abc import Callable, Iterable
from typing import Generic

from setgui.workspace.editor import Editor
from setgui.workspace.named import Change, Named, T
from setgui.workspace.workspace import Workspace


class Destination(Generic[T]):
    """It keeps to its puzzle or deck through edits and new names, and lets go once something else takes its place.

    A name or an id alone would not do: `load` can give both to other cards, and so can another workspace.
    `is_same` says whether an edit left the same table, box or deck.
    """

    def __init__(self, editor: Editor, among: Callable[[Workspace], Named[T]], is_same: Callable[[T, T], bool]) -> None:
        self._editor, self._among, self._is_same = editor, among, is_same
        self._id: int | None = None
        self._store = editor.store

    @property
    def item(self) -> T | None:
        if self._id is None or self._store is not self._editor.store:
            return None
        return self._among(self._editor.workspace).with_id(self._id)

    def choose(self, item: T) -> None:
        self._id, self._store = item.id, self._editor.store

    def follow(self, changes: Iterable[Change[T]], *, replaces: bool) -> bool:
        """Take note of a step's changes, and say whether one concerned the item."""
        for change in changes:
            before, after = change.before, change.after
            if before and before.id == self._id:
                if replaces or not (after and self._is_same(before, after)):
                    self._id = None
                return True
        return False
