"""A game of either kind as a frozen value. Once it is over, it is its own record."""

from typing import Any, Generic, Literal, NamedTuple, TypeVar

from setgui.play.players import ALONE, Player
from setgui.play.position import Claim, Find, Position
from setgui.play.stopwatch import Stopwatch

P = TypeVar("P", bound=Position)
Outcome = Literal["playing", "finished", "resigned"]
Event = Literal["start", "found", "wrong", "repeat", "call", "late", "hint", "resign"]


class Miss(NamedTuple):
    claim: Claim  # empty if the player called out and then picked too late
    faults: tuple[str, ...] = ()
    player: int = 0
    at: float = 0.0  # on the game's clock


class Move(NamedTuple):
    """What last happened, so that any program that shows the game can tell of it."""

    event: Event = "start"
    claim: Claim = ""
    player: int = 0


class Call(NamedTuple):
    """A person has called out, and nobody else may claim until they have picked or their time is up."""

    player: int
    until: float  # on the game's clock


class Game(NamedTuple, Generic[P]):
    position: P
    started: str  # local time, in ISO 8601 with its offset
    seed: int | None = None
    players: tuple[Player, ...] = ALONE
    finds: tuple[Find, ...] = ()
    misses: tuple[Miss, ...] = ()
    hints: int = 0
    answers_seen: bool = False  # whether the player was shown answers outside the game
    call: Call | None = None
    last: Move = Move()
    outcome: Outcome = "playing"
    watch: Stopwatch = Stopwatch()
    last_find_at: float = 0.0  # on the game's clock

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
        return bool(self.hints) or self.answers_seen

    @property
    def scores(self) -> list[int]:
        """Each player's score, in the order of the players."""
        scores = [0] * len(self.players)
        for find in self.finds:
            scores[find.player] += 1
        if not self.solo:
            for miss in self.misses:
                scores[miss.player] -= self.position.penalty
        return scores

    @property
    def winners(self) -> list[Player]:
        """Those with the highest score, once the game is over. Nobody wins by giving up alone."""
        if not self.over or (self.solo and self.outcome == "resigned"):
            return []
        scores = self.scores
        return [player for player, score in zip(self.players, scores, strict=True) if score == max(scores)]


AnyGame = Game[Any]
