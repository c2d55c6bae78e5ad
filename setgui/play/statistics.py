"""What the records of past games add up to."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from statistics import median
from typing import NamedTuple

from setgui.play.records import Record
from setgui.play.set.daily_puzzles import DAILY_TITLES, today_of
from setgui.wording import counted


class Summary(NamedTuple):
    """Times and accuracy are of games played alone, and times only of those finished without help."""

    games: int
    finished: int
    assisted: int
    best: float | None
    median: float | None
    accuracy: float | None


class Streak(NamedTuple):
    current: int
    longest: int


def by_category(records: Iterable[Record]) -> dict[str, list[Record]]:
    """The records of each category, with the categories in the order in which they were first played."""
    groups: dict[str, list[Record]] = {}
    for record in records:
        groups.setdefault(record.labels.category, []).append(record)
    return groups


def summary(records: Sequence[Record]) -> Summary:
    times = [record.seconds for record in records if record.counts_for_records]
    solo = [record for record in records if record.solo]
    right, wrong = sum(record.found for record in solo), sum(record.wrong for record in solo)
    return Summary(
        games=len(records),
        finished=sum(record.outcome == "finished" for record in records),
        assisted=sum(record.assisted for record in records),
        best=min(times, default=None),
        median=median(times) if times else None,
        accuracy=right / (right + wrong) if right + wrong else None,
    )


def finished_days(records: Iterable[Record], daily: str) -> set[date]:
    """The dates whose puzzle was finished, at any time. `daily` is as in `Labels`."""
    return {day for record in records if record.labels.daily == daily and (day := _day_finished(record))}


def streak(records: Iterable[Record], daily: str, today: date) -> Streak:
    """Runs of days whose puzzle was finished on time. A run is still current until the end of the day after it."""
    runs: dict[int, int] = {}
    for day in sorted(map(date.toordinal, finished_days(filter(_begun_on_time, records), daily))):
        runs[day] = runs.get(day - 1, 0) + 1
    current = runs[max(runs)] if runs and max(runs) >= today.toordinal() - 1 else 0
    return Streak(current, max(runs.values(), default=0))


def streaks(records: Sequence[Record], now: float) -> dict[str, Streak]:
    return {daily: streak(records, daily, today_of(daily, now)) for daily in DAILY_TITLES}


def streak_text(daily: str, streak: Streak) -> str:
    return f"{DAILY_TITLES[daily]} streak: {counted(streak.current, 'day')} (longest {streak.longest:,})"


def _day_finished(record: Record) -> date | None:
    """The date of the daily puzzle that this game finished, if any. A game with a computer does not count."""
    if record.outcome != "finished" or any(player.level for player in record.players):
        return None
    return _day(record)


def _begun_on_time(record: Record) -> bool:
    """Whether the game began on its puzzle's date, give or take a day for the publisher's time zone."""
    day = _day(record)
    return day is not None and abs(datetime.fromisoformat(record.started).toordinal() - day.toordinal()) <= 1


def _day(record: Record) -> date | None:
    try:
        return date.fromisoformat(record.labels.day) if record.labels.daily else None
    except ValueError:
        return None
