"""Values that users know by name, such as puzzles or decks, and changes to them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Protocol, Self, TypeVar
from unicodedata import normalize

from setgui.errors import UserError
from setgui.language import tr
from setgui.wording import did_you_mean, excerpt

MAX_NAME = 200
_NOT_IN_NAMES = '[\\s"\x00-\x1f\x7f-\x9f\ud800-\udfff]+'


class Item(Protocol):
    @property
    def id(self) -> int:
        """Lasts through renames, and gives the order of creation."""

    @property
    def name(self) -> str: ...

    def known_as(self, number: int, name: str) -> Self:
        """The same value under another id and name."""


T = TypeVar("T", bound=Item)


@dataclass(frozen=True)
class Change(Generic[T]):
    """What became of one value. `before` is None for a new one, `after` for a removed one."""

    before: T | None
    after: T | None

    @property
    def item(self) -> T:
        """The value as it is now or, if it was removed, as it was."""
        item = self.after or self.before
        assert item
        return item


@dataclass(frozen=True)
class Naming:
    """How messages speak of one kind of value."""

    usual_name: str
    unknown: str
    how_to_list: str
    taken: str


class Named(Generic[T]):
    """Values of one kind, in order of creation. Never changed once made.

    `read` gives them, and is called only when they are first wanted: many starts never look at a deck.
    """

    def __init__(self, naming: Naming, read: Callable[[], Iterable[T]] = tuple) -> None:
        self.naming = naming
        self._read = read

    @cached_property
    def _by_name(self) -> dict[str, T]:
        return {_key(item.name): item for item in self._read()}

    @property
    def is_read(self) -> bool:
        return "_by_name" in vars(self)

    @cached_property
    def next_id(self) -> int:
        return max((item.id for item in self._by_name.values()), default=0) + 1

    @cached_property
    def all(self) -> tuple[T, ...]:
        return tuple(sorted(self._by_name.values(), key=lambda item: item.id))

    def __iter__(self) -> Iterator[T]:
        return iter(self.all)

    def __len__(self) -> int:
        return len(self._by_name)

    def find(self, name: str) -> T | None:
        return self._by_name.get(_key(name))

    def with_id(self, number: int) -> T | None:
        return next((item for item in self._by_name.values() if item.id == number), None)

    def get(self, name: str) -> T:
        if item := self.find(name):
            return item
        mend = did_you_mean(name, self._by_name) or f" {tr(self.naming.how_to_list)}"
        raise UserError(tr(self.naming.unknown, name=excerpt(name)) + mend)

    def free_name(self, wish: str) -> str:
        """A legal name that is not in use, as near to `wish` as can be."""
        stem = name = legal_name(wish) or self.naming.usual_name
        number = 1
        while self.find(name):
            number += 1
            name = f"{stem}-{number}"
        return name

    def check_free(self, name: str) -> None:
        check_name(name)
        if self.find(name):
            raise UserError(tr(self.naming.taken, name=name, free_name=self.free_name(name)))

    def after(self, changes: Sequence[Change[T]]) -> Named[T]:
        if not changes:
            return self
        result = Named[T](self.naming)
        result._by_name, result.next_id = self._by_name.copy(), self.next_id
        for change in changes:  # all removals first, since two values may trade names
            if old := change.before:
                del result._by_name[_key(old.name)]
        for change in changes:
            if new := change.after:
                result._by_name[_key(new.name)] = new
                result.next_id = max(result.next_id, new.id + 1)
        return result

    def changes_to(self, other: Named[T]) -> tuple[Change[T], ...]:
        if other is self:
            return ()
        old, new = ({item.id: item for item in side} for side in (self, other))
        return tuple(Change(old.get(key), new.get(key)) for key in sorted(old | new) if old.get(key) != new.get(key))

    def merged(self, changes: Sequence[Change[T]]) -> Named[T]:
        """With changes that were made to another state. Where one clashes, its value is kept under a new name."""
        merged = self
        for change in changes:
            before, after, number = change.before, change.after, merged.next_id
            if before and merged.find(before.name) == before:
                merged, number = merged.after([Change(before, None)]), before.id
            if after and not merged._holds_copy_of(after):
                merged = merged.after([Change(None, after.known_as(number, merged.free_name(after.name)))])
        return merged

    def _holds_copy_of(self, item: T) -> bool:
        namesake = self.find(item.name)
        return namesake is not None and namesake == item.known_as(namesake.id, namesake.name)


def _key(name: str) -> str:
    """An accent typed as one character or as two is the same accent."""
    return normalize("NFC", name)


def same_name(first: str, second: str) -> bool:
    return _key(first) == _key(second)


def legal_name(wish: str) -> str:
    return re.sub(_NOT_IN_NAMES, "-", wish.strip())[: MAX_NAME - 10]


def check_name(name: str) -> None:
    if not name:
        raise UserError(tr("A name cannot be empty. Try a word such as homework."))
    if len(name) > MAX_NAME:
        raise UserError(
            tr(
                "The name {name} is too long: a name has up to {max_name} characters.",
                name=excerpt(name, 20),
                max_name=MAX_NAME,
            )
        )
    if re.search(_NOT_IN_NAMES, name):
        raise UserError(
            tr(
                "“{name}” cannot be a name: a name holds no white space, double quote or control character. Try "
                "{legal}.",
                name=excerpt(name),
                legal=legal_name(name) or "homework",
            )
        )
