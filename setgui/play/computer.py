"""Computer players: pure functions from a game to a delay and a claim."""

from math import exp
from statistics import NormalDist
from typing import NamedTuple
from zlib import crc32

from setgui.chance import Chance
from setgui.play.game import AnyGame
from setgui.play.players import LEVELS
from setgui.play.position import Claim

LEAST_SECONDS = 2.0  # to look at new cards
GRACE_SECONDS = 3.0  # that a person has after picking a card, to pick the next
MOST_GRACE_SECONDS = 8.0  # so that picking and unpicking cannot hold a computer off for good
_AFTER_A_MISS = 1.5  # seconds in which to read why a claim was wrong
_SPREAD = 0.35  # of the logarithm of the time taken
_STUCK_SHARE, _STUCK_FACTOR = 0.07, 2.5
_SCALE = 0.9  # puts a level's stated time between its median and its mean


class Plan(NamedTuple):
    seconds: float  # after the last find
    player: int
    claim: Claim


def quickest_plan(game: AnyGame) -> Plan | None:
    """The claim that a computer makes next, unless a person is quicker."""
    plans = [_plan(game, number) for number, player in enumerate(game.players) if player.level]
    return min(filter(None, plans), default=None)


def claim_time(game: AnyGame, plan: Plan, picked_at: float | None = None) -> float:
    """When the plan is carried out. `picked_at` is when a half-made claim last grew. Both are on the game's clock."""
    due = game.last_find_at + plan.seconds
    if game.misses and game.position.call_seconds:
        due = max(due, min(game.misses[-1].at + _AFTER_A_MISS, due + MOST_GRACE_SECONDS))
    if picked_at is not None:
        due = max(due, min(picked_at + GRACE_SECONDS, due + MOST_GRACE_SECONDS))
    return due


def _plan(game: AnyGame, number: int) -> Plan | None:
    efforts = game.position.efforts(number)
    if not efforts:
        return None
    player = game.players[number]
    chance = Chance(crc32(f"{game.seed} {len(game.finds)} {player.name} {min(efforts)}".encode()))
    # Claims that are easy to see are the likelier to be seen first.
    claim = min(sorted(efforts), key=lambda each: efforts[each] * chance.random())
    luck = exp(NormalDist(0, _SPREAD).inv_cdf(chance.between(0.001, 0.999)))
    if chance.random() < _STUCK_SHARE:
        luck *= _STUCK_FACTOR
    thinking = (LEVELS[player.level] - LEAST_SECONDS) * _SCALE * efforts[claim] * luck
    return Plan(round(LEAST_SECONDS + thinking, 1), number, claim)
