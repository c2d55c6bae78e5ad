"""Everything that a user has made, as one frozen value, and the step from one such value to the next."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from setgui.language import later
from setgui.workspace.named import Change, Named, Naming, T
from setgui.workspace.puzzles import Puzzle

if TYPE_CHECKING:
    from setgui.dobble.stored_deck import StoredDeck

PUZZLE = Naming(
    "puzzle",
    later("There is no puzzle named {name}."),
    later("Type display to list the puzzles, or new to make one."),
    later("There is already a puzzle named {name}. Try {free_name}."),
)
DECK = Naming(
    "deck",
    later("There is no deck named {name}."),
    later("Type dobble list to list the decks, or dobble load to store one."),
    later("There is already a deck named {name}. Try {free_name}."),
)


@dataclass(frozen=True)
class Step:
    """What one gesture, command or script did: the unit of undo.

    Steps that `join`, such as keystrokes, become one when they follow each other under the same label.
    """

    label: str = ""
    puzzles: tuple[Change[Puzzle], ...] = ()
    decks: tuple[Change[StoredDeck], ...] = ()
    joins: bool = False
    replaces: bool = False  # whether it puts other values in the place of these, which are then kept for a time

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that the step ends on. There must be one."""
        return self.puzzles[-1].item

    @property
    def deck(self) -> StoredDeck:
        """The deck that the step ends on. There must be one."""
        return self.decks[-1].item

    @property
    def is_empty(self) -> bool:
        return all(each.before == each.after for changes in (self.puzzles, self.decks) for each in changes)

    def reversed(self) -> Step:
        return Step(self.label, _reversed(self.puzzles), _reversed(self.decks), replaces=self.replaces)

    def then(self, step: Step) -> Step:
        return replace(step, puzzles=_joined(self.puzzles, step.puzzles), decks=_joined(self.decks, step.decks))


@dataclass(frozen=True)
class Workspace:
    puzzles: Named[Puzzle] = field(default_factory=lambda: Named(PUZZLE))
    decks: Named[StoredDeck] = field(default_factory=lambda: Named(DECK))

    def after(self, step: Step) -> Workspace:
        return Workspace(self.puzzles.after(step.puzzles), self.decks.after(step.decks))

    def with_answers_seen(self, step: Step) -> Step:
        """A step from the history, made to fit the puzzles' `answers_seen`: undo cannot make anyone forget."""

        def fitted(change: Change[Puzzle]) -> Change[Puzzle]:
            now, after = self.puzzles.find(change.before.name) if change.before else None, change.after
            if now and after and now.answers_seen and (not step.replaces or set(now.cards) == set(after.cards)):
                after = replace(after, answers_seen=True)
            return Change(now, after)

        return replace(step, puzzles=tuple(map(fitted, step.puzzles)))

    def step_to(self, other: Workspace, label: str = "") -> Step:
        return Step(label, self.puzzles.changes_to(other.puzzles), self.decks.changes_to(other.decks))

    def merged(self, step: Step) -> Workspace:
        return Workspace(self.puzzles.merged(step.puzzles), self.decks.merged(step.decks))


def _reversed(changes: tuple[Change[T], ...]) -> tuple[Change[T], ...]:
    return tuple(Change(change.after, change.before) for change in changes)


def _joined(first: tuple[Change[T], ...], second: tuple[Change[T], ...]) -> tuple[Change[T], ...]:
    joined: dict[int, Change[T]] = {}
    for change in (*first, *second):
        number = change.item.id
        joined[number] = Change(joined.get(number, change).before, change.after)
    return tuple(change for change in joined.values() if change.before or change.after)
