"""Cards on their way in, with where they came from."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from setgui.set.card import Card

if TYPE_CHECKING:
    from setgui.set.boards.picture.reading import Reading

Kind = Literal["", "file", "paste", "deal", "picture", "daily", "offline"]


class Origin(NamedTuple):
    """Where a puzzle came from. It is stored, so a kind keeps its meaning for good."""

    kind: Kind = ""
    detail: str = ""  # a file's name, a site, a seed
    day: str = ""  # yyyy-mm-dd, for the kinds `daily` and `offline`

    @property
    def label(self) -> str:
        match self.kind:
            case "offline":
                return f"unofficial puzzle for {self.day}"
            case "deal":
                return f"dealt with seed {self.detail}"
            case "paste":
                return "pasted"
            case _:
                return self.detail


class Board(NamedTuple):
    cards: tuple[Card, ...]
    name: str  # for its puzzle, unless the user gives one
    origin: Origin
    warnings: tuple[str, ...] = ()
    reading: Reading | None = None  # where each card lies, for a board read from a picture


def dealt(cards: tuple[Card, ...], seed: int, level: str | None = None) -> Board:
    return Board(cards, f"deal-{seed}", Origin("deal", f"{seed}, level {level}" if level else str(seed)))


def puzzle_name(stem: str, fallback: str = "puzzle") -> str:
    shown = "".join(letter if letter.isprintable() and letter != '"' else " " for letter in stem)
    return "-".join(shown.split())[:60] or fallback
