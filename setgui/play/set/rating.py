"""A player's rating in Practice: how an answer moves it, and which table suits it next.

Player and table are rated on one scale, as in chess: 400 points between them mean odds of ten to one. A set's kind is
the number of features in which its cards differ.
"""

from collections.abc import Sequence
from math import comb, log, log10
from typing import Annotated

from msgspec import Meta, Struct

from setgui.chance import Chance
from setgui.play.set.mode import EFFORT_BY_DIFFERENCES

KINDS = (1, 2, 3, 4)
SIZES = (4, 5, 6, 8, 9, 10, 12, 15)
WANTED_SUCCESS = 0.75
QUICK_SECONDS, SLOW_SECONDS = 15.0, 45.0  # a right answer counts in full up to the first, and not after the second

_LOWEST, _HIGHEST = 100, 4000
_FIRST_STEP, _LEAST_STEP, _STEP_KEPT = 300.0, 28.0, 0.95
_PER_POINT = log(10) / 400  # the change in the logarithm of the odds
_TENFOLD_SEARCH = 1000  # points
_KIND_STEP = 24  # the most that one answer moves its kind, apart from the rest
_TWICE_AS_OFTEN = 150  # the points by which a kind is weaker than another that comes up half as often
_MOST_MISFIT = 200  # points between the difficulty that is wanted and the nearest that a kind offers
_VARIETY = 60  # points either way, so that one rating gets more than one size

_Lead = Annotated[float, Meta(ge=-_HIGHEST, le=_HIGHEST)]


class Rating(Struct, frozen=True, array_like=True):
    level: Annotated[float, Meta(ge=_LOWEST, le=_HIGHEST)] = 1200.0
    step: Annotated[float, Meta(ge=0, le=_HIGHEST)] = _FIRST_STEP  # the most that the next answer moves the level
    leads: tuple[_Lead, _Lead, _Lead, _Lead] = (0.0, 0.0, 0.0, 0.0)  # of each kind over the level; they add up to 0

    @property
    def points(self) -> int:
        return round(self.level)

    def of_kind(self, kind: int) -> float:
        return self.level + self.leads[kind - 1]

    def after(self, size: int, kind: int, success: float) -> "Rating":
        """The rating after an answer, by Elo's rule. The steps start large, to find a newcomer's level soon."""
        expected = 1 / (1 + 10 ** ((difficulty(size, kind) - self.of_kind(kind)) / 400))
        level = min(_HIGHEST, max(_LOWEST, self.level + self.step * (success - expected)))
        gain = _KIND_STEP * (success - expected)
        one, two, three, four = (
            lead + gain * ((each == kind) - 1 / len(KINDS)) for each, lead in zip(KINDS, self.leads, strict=True)
        )
        return Rating(level, max(_LEAST_STEP, _STEP_KEPT * self.step), (one, two, three, four))

    def next_table(self, chance: Chance) -> tuple[int, int]:
        """A size and a kind. Weak kinds are the likelier, but a kind is left out while no size of it suits."""
        ease = log(WANTED_SUCCESS / (1 - WANTED_SUCCESS)) / _PER_POINT + chance.between(-_VARIETY, _VARIETY)
        misfits = {
            kind: min((abs(self.of_kind(kind) - ease - difficulty(size, kind)), size) for size in SIZES)
            for kind in KINDS
        }
        kinds = [kind for kind in KINDS if misfits[kind][0] <= min(misfits.values())[0] + _MOST_MISFIT]
        kind = _weighted(kinds, [2 ** (-self.leads[kind - 1] / _TWICE_AS_OFTEN) for kind in kinds], chance)
        return misfits[kind][1], kind


def difficulty(size: int, kind: int) -> float:
    """A table's rating. The search grows with the pairs of cards, and with the features that differ."""
    return _TENFOLD_SEARCH * log10(comb(size, 2) * EFFORT_BY_DIFFERENCES[kind])


def success_in(seconds: float) -> float:
    """What a right answer that took this long counts for, from 1 down to 0."""
    return min(1.0, max(0.0, (SLOW_SECONDS - seconds) / (SLOW_SECONDS - QUICK_SECONDS)))


def _weighted(items: Sequence[int], weights: Sequence[float], chance: Chance) -> int:
    left = chance.between(0, sum(weights))
    for item, weight in zip(items, weights, strict=True):
        if (left := left - weight) < 0:
            return item
    return items[-1]
