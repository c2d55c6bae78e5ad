"""The frozen values: a puzzle, a workspace of puzzles, and a change to one."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple
from unicodedata import normalize

from setgui.errors import UserError
from setgui.set.boards.board import Origin
from setgui.set.card import Card
from setgui.wording import did_you_mean, excerpt

MAX_NAME = 200
_NOT_IN_NAMES = '[\\s"\x00-\x1f\x7f-\x9f\ud800-\udfff]+'


class Puzzle(NamedTuple):
    id: int  # lasts through renames, and gives the order of creation
    name: str
    cards: tuple[Card, ...] = ()
    origin: Origin = Origin()


class Change(NamedTuple):
    """What became of one puzzle. `before` is None for a new one, `after` for a removed one."""

    before: Puzzle | None
    after: Puzzle | None


class Step(NamedTuple):
    """What one gesture, command or script did: the unit of undo."""

    label: str
    changes: tuple[Change, ...]

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that the step ends on."""
        puzzle = self.changes[-1].after or self.changes[-1].before
        assert puzzle
        return puzzle

    @property
    def is_empty(self) -> bool:
        return all(before == after for before, after in self.changes)

    def reversed(self) -> Step:
        return Step(self.label, tuple(Change(after, before) for before, after in self.changes))


class Workspace:
    """Named puzzles. Never changed once made."""

    def __init__(self, puzzles: Iterable[Puzzle] = ()) -> None:
        self._named = {_key(puzzle.name): puzzle for puzzle in puzzles}
        self.next_id = max((puzzle.id for puzzle in self._named.values()), default=0) + 1

    @cached_property
    def puzzles(self) -> tuple[Puzzle, ...]:
        """In order of creation."""
        return tuple(sorted(self._named.values(), key=lambda puzzle: puzzle.id))

    def find(self, name: str) -> Puzzle | None:
        return self._named.get(_key(name))

    def get(self, name: str) -> Puzzle:
        if puzzle := self.find(name):
            return puzzle
        mend = did_you_mean(name, self._named) or " Type display to list the puzzles, or new to make one."
        raise UserError(f"There is no puzzle named {excerpt(name)}.{mend}")

    def free_name(self, wish: str) -> str:
        """A legal name that no puzzle has, as near to `wish` as can be."""
        stem = name = legal_name(wish)
        number = 1
        while self.find(name):
            number += 1
            name = f"{stem}-{number}"
        return name

    def after(self, changes: Sequence[Change]) -> Workspace:
        result = Workspace()
        result._named, result.next_id = self._named.copy(), self.next_id
        for old, _ in changes:  # all removals first, since two puzzles may trade names
            if old:
                del result._named[_key(old.name)]
        for _, new in changes:
            if new:
                result._named[_key(new.name)] = new
                result.next_id = max(result.next_id, new.id + 1)
        return result

    def changes_to(self, other: Workspace) -> tuple[Change, ...]:
        if other is self:
            return ()
        old, new = ({puzzle.id: puzzle for puzzle in side.puzzles} for side in (self, other))
        return tuple(Change(old.get(key), new.get(key)) for key in sorted(old | new) if old.get(key) != new.get(key))


def _key(name: str) -> str:
    """An accent typed as one character or as two is the same accent."""
    return normalize("NFC", name)


def legal_name(wish: str) -> str:
    return re.sub(_NOT_IN_NAMES, "-", wish.strip())[: MAX_NAME - 10] or "puzzle"


def check_name(name: str) -> None:
    if not name:
        raise UserError("A puzzle's name cannot be empty. Try a word such as homework.")
    if len(name) > MAX_NAME:
        raise UserError(f"The name {excerpt(name, 20)} is too long: a name has up to {MAX_NAME} characters.")
    if re.search(_NOT_IN_NAMES, name):
        raise UserError(
            f"“{excerpt(name)}” cannot be a name: a name holds no white space, double quote or control character. "
            f"Try {legal_name(name)}."
        )
