"""A game of either kind as a frozen value. Once it is over, it is its own record.

These types are stored as they stand, so a new field needs a default, and any other change a migration.
"""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from setgui.play.players import ALONE, Player, can_play_together
from setgui.play.position import Claim, Count, Find, Position, Quiz, Seconds

P = TypeVar("P", bound=Position)
Outcome = Literal["playing", "finished", "resigned"]
Event = Literal["start", "found", "wrong", "repeat", "call", "late", "hint", "resign"]

LEASE_SECONDS = 3.0
COUNTDOWN_SECONDS = 3.0


class Stopwatch(Struct, frozen=True, array_like=True):
    """A game's clock. A `leased` one stops by itself unless it is renewed, as a window does every second.

    So the time while the window was killed, or the computer slept, does not count.
    """

    banked: Seconds = 0.0
    since: Seconds | None = None  # when it was last renewed; None while it is stopped
    leased: bool = False
    counting_down: bool = False  # until `since`, with the cards hidden

    @property
    def running(self) -> bool:
        return self.since is not None

    def countdown(self, now: float) -> float:
        """The seconds that are left of it. The computer's clock may be set back, which ends it."""
        left = self.since - now if self.counting_down and self.since is not None else 0.0
        return left if 0 < left <= COUNTDOWN_SECONDS + 1 else 0.0

    def seconds(self, now: float) -> float:
        gap = 0.0 if self.since is None or self.counting_down else max(0.0, now - self.since)
        return self.banked + (min(gap, LEASE_SECONDS) if self.leased else gap)


class Miss(Struct, frozen=True, array_like=True):
    """A wrong claim."""

    claim: Claim  # empty if the player called out and then picked too late
    faults: tuple[str, ...] = ()  # in Set, the names of the features that break it
    player: Count = 0
    at: Seconds = 0.0  # on the game's clock


class Move(Struct, frozen=True, array_like=True):
    """What last happened, so that any program that shows the game can tell of it."""

    event: Event = "start"
    claim: Claim = ""
    player: Count = 0


class Call(Struct, frozen=True, array_like=True):
    """A person has called out, and nobody else may claim until they have picked or their time is up."""

    player: Count
    until: Seconds  # on the game's clock


@dataclass(frozen=True)
class ShownHint:
    """A right claim that a player is being led to, and how many steps of the way have been shown."""

    claim: Claim
    steps: int


class Game(Struct, Generic[P], frozen=True):
    position: P
    started: str  # local time, in ISO 8601 with its offset
    seed: int | None = None
    players: tuple[Player, ...] = ALONE
    finds: tuple[Find, ...] = ()
    misses: tuple[Miss, ...] = ()
    hints: Count = 0  # how many were taken
    hint_steps: tuple[Count, ...] = ()  # by player, how many are on show; empty if none is
    answers_seen: bool = False  # whether the player was shown answers outside the game
    call: Call | None = None
    last: Move = Move()
    outcome: Outcome = "playing"
    watch: Stopwatch = Stopwatch()
    last_find_at: Seconds = 0.0  # on the game's clock
    earlier_wins: tuple[Count, ...] = ()  # by player, in the rounds that led up to this one; empty in a first round

    @property
    def over(self) -> bool:
        return self.outcome != "playing"

    @property
    def paused(self) -> bool:
        return not self.over and not self.watch.running

    @property
    def touched(self) -> bool:
        """Whether anyone did anything. A game that was only looked at leaves no record."""
        return bool(self.finds or self.misses or self.hints)

    @property
    def solo(self) -> bool:
        return len(self.players) == 1

    @property
    def assisted(self) -> bool:
        return bool(self.hints) or self.answers_seen or (self.solo and self.players[0].younger)

    @property
    def counts_for_records(self) -> bool:
        """Only a game finished alone and without help counts for best and median times."""
        is_timed = self.outcome == "finished" and bool(self.finds) and not isinstance(self.position, Quiz)
        return is_timed and self.solo and not self.assisted

    @property
    def scores(self) -> list[int]:
        """Each player's score, in the order of the players."""
        if (counted := self.position.scores) is not None:
            return list(counted)
        scores = [0] * len(self.players)
        for find in self.finds:
            scores[find.player] += 1
        if not self.solo:
            for miss in self.misses:
                scores[miss.player] -= self.position.mode.penalty
        return scores

    @property
    def winners(self) -> list[Player]:
        """Those with the best score, once the game is over. Nobody wins by giving up alone."""
        if not self.over or (self.solo and self.outcome == "resigned"):
            return []
        scores = self.scores
        best = min(scores) if self.position.mode.lowest_wins else max(scores)
        return [player for player, score in zip(self.players, scores, strict=True) if score == best]

    @property
    def wins(self) -> tuple[int, ...]:
        """Each player's wins over the rounds, with this one once it is played to its end. A tie counts for each."""
        winners = self.winners if self.outcome == "finished" and not self.solo else []
        earlier = self.earlier_wins or (0,) * len(self.players)
        return tuple(count + (player in winners) for player, count in zip(self.players, earlier, strict=True))

    def hint_of(self, *players: int) -> ShownHint | None:
        """The hint on show to one of these players. Hints lead to the first of a player's right claims."""
        for player, steps in enumerate(self.hint_steps):
            if steps and player in players and (claims := self.position.efforts(player)):
                return ShownHint(next(iter(claims)), steps)
        return None

    def is_same_game(self, other: AnyGame | None) -> bool:
        """Whether the other is this game, at this moment or another."""
        if other is None or (other.started, other.seed, other.players) != (self.started, self.seed, self.players):
            return False
        return bool(other.position.labels == self.position.labels)

    def is_sound(self) -> bool:
        """Whether a game that was read from a file can be shown, reviewed and played on."""
        try:
            datetime.fromisoformat(self.started)
        except ValueError:
            return False
        position, count = self.position, len(self.players)
        moves: list[Find | Miss | Move | Call] = [*self.finds, *self.misses, self.last]
        if self.call:
            moves.append(self.call)
        claims = [find.claim for find in self.finds]
        if self.last.event in ("found", "wrong", "repeat"):
            claims.append(self.last.claim)
        return (
            can_play_together(self.players)
            and max([move.player for move in moves]) < count
            and position.is_sound(count, claims)
            and (self.over or not position.finished)
            and {len(self.hint_steps), len(self.earlier_wins)} <= {0, count}
            and max(self.hint_steps, default=0) <= position.mode.hint_steps
        )


AnyGame = Game[Any]
