"""A game as a frozen value. Once it is over, it is its own record."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from setgui.play.modes.mode import Cards, Mode
from setgui.play.stopwatch import Stopwatch
from setgui.set.boards.board import Origin
from setgui.set.card import Card

Outcome = Literal["playing", "finished", "resigned"]
Event = Literal["start", "found", "wrong", "repeat", "hint", "resign"]

_DAILY_CARDS = 12


class Find(NamedTuple):
    cards: Cards
    seconds: float  # since the find before it
    hinted: bool


class Miss(NamedTuple):
    cards: Cards
    features: tuple[str, ...]


class Move(NamedTuple):
    """What last happened, so that any program that shows the game can tell of it."""

    event: Event = "start"
    cards: Cards = ()
    extra: int = 0  # cards dealt past the table's size, for want of a claim


class Source(NamedTuple):
    """The puzzle that a game began from. The game has its own cards, so the puzzle may change or go."""

    id: int = 0
    name: str = ""
    origin: Origin = Origin()


class Game(NamedTuple):
    mode: Mode
    started: str  # local time, in ISO 8601 with its offset
    table: Cards = ()
    deck: Cards = ()
    previous: Cards = ()
    seed: int | None = None
    source: Source = Source()
    finds: tuple[Find, ...] = ()
    misses: tuple[Miss, ...] = ()
    hints: int = 0
    hinted: Cards = ()  # the start of one of the claims
    last: Move = Move()
    outcome: Outcome = "playing"
    watch: Stopwatch = Stopwatch()

    @property
    def over(self) -> bool:
        return self.outcome != "playing"

    @property
    def paused(self) -> bool:
        return not self.over and not self.watch.running

    @property
    def touched(self) -> bool:
        """Whether the player did anything. A game that was only looked at leaves no record."""
        return bool(self.finds or self.misses or self.hints)

    @property
    def daily_kind(self) -> str:
        """`daily` for the official puzzle of a day, `offline` for our own, else empty."""
        origin = self.source.origin
        return origin.kind if origin.kind in ("daily", "offline") and len(self.table) == _DAILY_CARDS else ""

    def claims(self) -> list[Cards]:
        """Every claim that would be accepted now."""
        found = {find.cards for find in self.finds}
        return [claim for claim in self.mode.claims(self.table, self.previous) if claim not in found]

    def spoiled_by(self, puzzle_id: int, cards: Sequence[Card]) -> bool:
        """Whether a puzzle's solution would give this game away: it is the game's own, perhaps edited, or a copy."""
        if self.over or not self.mode.keeps_cards:
            return False
        # A removed puzzle's id can pass to a new one, so the id alone is not enough.
        shared = len(set(cards) & set(self.table))
        return shared == len(cards) == len(self.table) or (puzzle_id == self.source.id and 2 * shared > len(self.table))
