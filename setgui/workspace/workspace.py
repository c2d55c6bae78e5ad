"""Everything that a user has made, as one frozen value, and the step from one such value to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from setgui.workspace.named import Change, Kind, Named, T
from setgui.workspace.puzzles import Puzzle

if TYPE_CHECKING:
    from setgui.dobble.stored_deck import StoredDeck

PUZZLE = Kind("puzzle", "Type display to list the puzzles, or new to make one.")
DECK = Kind("deck", "Type dobble list to list the decks, or dobble load to store one.")


class Step(NamedTuple):
    """What one gesture, command or script did: the unit of undo.

    Steps that `join`, such as keystrokes, become one when they follow each other under the same label.
    """

    label: str = ""
    puzzles: tuple[Change[Puzzle], ...] = ()
    decks: tuple[Change[StoredDeck], ...] = ()
    joins: bool = False

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that the step ends on. There must be one."""
        return _last(self.puzzles)

    @property
    def deck(self) -> StoredDeck:
        """The deck that the step ends on. There must be one."""
        return _last(self.decks)

    @property
    def is_empty(self) -> bool:
        return all(before == after for before, after in self.puzzles) and all(old == new for old, new in self.decks)

    def reversed(self) -> Step:
        return Step(self.label, _reversed(self.puzzles), _reversed(self.decks))

    def then(self, later: Step) -> Step:
        return later._replace(puzzles=_joined(self.puzzles, later.puzzles), decks=_joined(self.decks, later.decks))


class Workspace(NamedTuple):
    puzzles: Named[Puzzle] = Named(PUZZLE)
    decks: Named[StoredDeck] = Named(DECK)

    def after(self, step: Step) -> Workspace:
        return Workspace(self.puzzles.after(step.puzzles), self.decks.after(step.decks))

    def step_to(self, other: Workspace, label: str = "") -> Step:
        return Step(label, self.puzzles.changes_to(other.puzzles), self.decks.changes_to(other.decks))

    def merged(self, step: Step) -> Workspace:
        return Workspace(self.puzzles.merged(step.puzzles), self.decks.merged(step.decks))


def _last(changes: tuple[Change[T], ...]) -> T:
    item = changes[-1].after or changes[-1].before
    assert item
    return item


def _reversed(changes: tuple[Change[T], ...]) -> tuple[Change[T], ...]:
    return tuple(Change(after, before) for before, after in changes)


def _joined(first: tuple[Change[T], ...], second: tuple[Change[T], ...]) -> tuple[Change[T], ...]:
    joined: dict[int, Change[T]] = {}
    for change in (*first, *second):
        number = _last((change,)).id
        joined[number] = Change(joined.get(number, change).before, change.after)
    return tuple(change for change in joined.values() if change.before or change.after)
