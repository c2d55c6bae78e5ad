"""How quickly a player finds each kind of set, and what slowed them in a game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

from setgui.language import later, tr
from setgui.play.game import AnyGame
from setgui.play.position import Find
from setgui.play.set.mode import SetMode
from setgui.set.card import FEATURES
from setgui.set.sets import differences

_ENOUGH_IN_A_GAME = 4  # on each side of a comparison
_CLEARLY_SLOWER = 1.5  # times, and by at least
_LEAST_GAP_SECONDS = 2.0


@dataclass(frozen=True)
class Pace:
    finds: int
    median: float | None


def paces(games: Iterable[AnyGame]) -> dict[int, Pace]:
    """How quickly sets were found, alone and without a hint, by the number of features in which they differ."""
    times: dict[int, list[float]] = {count: [] for count in range(1, len(FEATURES) + 1)}
    for game in filter(_is_solo_set, games):
        if game.position.mode.has_usual_sets and not game.answers_seen:
            for find in game.finds:
                if not find.hinted:
                    times[_differences(game.position.mode, find)].append(find.seconds)
    return {count: Pace(len(each), median(each) if each else None) for count, each in times.items()}


def slowdown(mode: SetMode, finds: Sequence[tuple[Find, int]]) -> str:
    """The clearest difference in pace within one game, if any. A find comes with its table's count of claims."""
    times = [find.seconds for find, _ in finds]
    groups = {
        later("Tables with only one set took you {times:.1f} times as long as the rest."): [
            claims == 1 for _, claims in finds
        ]
    }
    if mode.has_usual_sets:
        counts = [_differences(mode, find) for find, _ in finds]
        all_four = later("Sets that differ in all four features took you {times:.1f} times as long as the rest.")
        most = later("Sets that differ in three features or more took you {times:.1f} times as long as the rest.")
        groups[all_four] = [count == 4 for count in counts]
        groups[most] = [count >= 3 for count in counts]
    ratios = {words: _slowness(times, members) for words, members in groups.items()}
    slowest = max(ratios, key=ratios.__getitem__)
    if ratios[slowest] < _CLEARLY_SLOWER:
        return ""
    return tr(slowest, times=ratios[slowest])


def _slowness(times: Sequence[float], members: Sequence[bool]) -> float:
    """The median time of a group over that of the rest, or 1 if the figures are too few or too close to tell."""
    group = [time for time, member in zip(times, members, strict=True) if member]
    rest = [time for time, member in zip(times, members, strict=True) if not member]
    if min(len(group), len(rest)) < _ENOUGH_IN_A_GAME or median(group) - median(rest) < _LEAST_GAP_SECONDS:
        return 1
    return median(group) / median(rest) if median(rest) else 1


def _differences(mode: SetMode, find: Find) -> int:
    return differences(*mode.cards_of(find.claim)[:2])


def _is_solo_set(game: AnyGame) -> bool:
    return game.solo and isinstance(game.position.mode, SetMode)
