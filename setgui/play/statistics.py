"""What the records of past games add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from statistics import median
from typing import NamedTuple

from setgui.play.game import Game
from setgui.play.modes import MODES
from setgui.set.card import FEATURES
from setgui.set.sets import differences

DAILY_TITLES = {"daily": "Daily Set", "offline": "Unofficial daily"}
_ENOUGH = 3  # fewer finds or mistakes than this show no habit


class Summary(NamedTuple):
    """Times are of the games finished without hints."""

    games: int
    finished: int
    hinted: int
    best: float | None
    median: float | None
    accuracy: float | None


class Streak(NamedTuple):
    current: int
    longest: int


class Pace(NamedTuple):
    finds: int
    median: float | None


def category(game: Game) -> str:
    """Games of one category can be compared. A day's puzzle always has six sets, so it stands apart from the rest."""
    return DAILY_TITLES.get(game.daily_kind, game.mode.title)


def by_category(games: Iterable[Game]) -> dict[str, list[Game]]:
    groups: dict[str, list[Game]] = {
        title: [] for title in (*DAILY_TITLES.values(), *(m.title for m in MODES.values()))
    }
    for game in games:
        groups[category(game)].append(game)
    return groups


def summary(games: Sequence[Game]) -> Summary:
    finished = [game for game in games if game.outcome == "finished"]
    times = [game.watch.banked for game in finished if not game.hints]
    hinted = sum(bool(game.hints) for game in games)
    return Summary(len(games), len(finished), hinted, min(times, default=None), _median(times), accuracy(games))


def accuracy(games: Sequence[Game]) -> float | None:
    right, wrong = sum(len(game.finds) for game in games), sum(len(game.misses) for game in games)
    return right / (right + wrong) if right + wrong else None


def streak(games: Iterable[Game], kind: str, today: date) -> Streak:
    """Runs of days whose puzzle was finished. A run is still current until the end of the day after it."""
    days = {day for game in games if game.daily_kind == kind and (day := _day_won(game))}
    runs: dict[int, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - 1, 0) + 1
    current = runs[max(days)] if days and max(days) >= today.toordinal() - 1 else 0
    return Streak(current, max(runs.values(), default=0))


def paces(games: Iterable[Game]) -> dict[int, Pace]:
    """How quickly sets were found without a hint, by the number of features in which their cards differ."""
    times: dict[int, list[float]] = {count: [] for count in range(1, len(FEATURES) + 1)}
    for game in games:
        for find in game.finds:
            if len(find.cards) == 3 and not find.hinted:
                times[differences(*find.cards[:2])].append(find.seconds)
    return {count: Pace(len(each), _median(each)) for count, each in times.items()}


def slips(games: Iterable[Game]) -> dict[str, int]:
    """How many wrong claims each feature broke."""
    counts = Counter(name for game in games for miss in game.misses for name in miss.features)
    return {feature.name: counts[feature.name] for feature in FEATURES}


def advice(pace_by_kind: dict[int, Pace], slips_by_feature: dict[str, int]) -> str:
    """What the player tends to miss, once there is enough to go on."""
    sentences = []
    known = {count: pace.median or 0 for count, pace in pace_by_kind.items() if pace.finds >= _ENOUGH}
    if len(set(known.values())) > 1:
        sentences.append(f"You take longest over sets that differ in {kind_words(max(known, key=known.__getitem__))}.")
    (feature, most), (_, next_most) = Counter(slips_by_feature).most_common(2)
    if most >= _ENOUGH and most > next_most:
        sentences.append(f"Your wrong claims most often overlook {feature}: check it before the last card.")
    return " ".join(sentences) or "Play a few more games, and this will say what you tend to miss."


def kind_words(count: int) -> str:
    return ("one feature", "two features", "three features", "four features")[count - 1]


def _day_won(game: Game) -> int | None:
    """An old puzzle cannot mend a streak. A day either way is allowed, as the publisher's day is not everyone's."""
    try:
        day = date.fromisoformat(game.source.origin.day).toordinal()
    except ValueError:
        return None
    on_time = abs(datetime.fromisoformat(game.started).toordinal() - day) <= 1
    return day if on_time and game.outcome == "finished" else None


def _median(times: Sequence[float]) -> float | None:
    return median(times) if times else None
