"""A game that is over, looked back on."""

from collections.abc import Sequence
from statistics import median
from typing import Any, Generic, NamedTuple

from setgui.errors import UserError
from setgui.play.game import Game, P
from setgui.play.players import people
from setgui.play.position import Find
from setgui.play.records import Record


class Review(NamedTuple, Generic[P]):
    game: Game[P]
    positions: Sequence[P | None]  # for each find, the position in which it was made, if that is known
    best_before: float | None  # the best time of the game's category until then

    @property
    def counts_for_records(self) -> bool:
        game = self.game
        return game.outcome == "finished" and game.solo and not game.assisted and bool(game.finds)

    @property
    def best(self) -> bool:
        """Whether it was a personal best when it was played."""
        return self.counts_for_records and (self.best_before is None or self.game.watch.banked < self.best_before)

    @property
    def people_finds(self) -> list[Find]:
        return [find for find in self.game.finds if not self.game.players[find.player].level]

    @property
    def median_seconds(self) -> float | None:
        """The median time of the finds that people made, or None if they made none."""
        return median(find.seconds for find in self.people_finds) if self.people_finds else None

    @property
    def slowdown(self) -> str:
        """A sentence on what slowed the people, if the figures support one."""
        persons = people(self.game.players)
        steps = zip(self.game.finds, self.positions, strict=True)
        own = [(find, at) for find, at in steps if at is not None and find.player in persons]
        return self.game.position.slowdown(own)


AnyReview = Review[Any]


def review_of(game: Game[P], earlier: Sequence[Record]) -> Review[P]:
    """`earlier` are the records of the games before it."""
    category = game.position.labels.category
    times = [record.seconds for record in earlier if record.counts_for_records and record.labels.category == category]
    return Review(game, _replayed(game), min(times, default=None))


def _replayed(game: Game[P]) -> Sequence[P | None]:
    """Play the finds again from the seed. A record whose finds do not fit its seed has no positions."""
    position, positions = game.position.opening(game.seed or 0), []
    try:
        for find in game.finds:
            if position.judge(find.claim, find.player).event != "found":
                break
            positions.append(position)
            position = position.after(find.claim, find.player)
        else:
            return positions
    except UserError:
        pass
    return [None] * len(game.finds)
