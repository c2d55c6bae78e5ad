"""What past games add up to: times, streaks of daily puzzles, and the history as CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from statistics import median
from typing import Literal

from setgui.language import tr, trn
from setgui.play.game import AnyGame
from setgui.play.set.daily_puzzles import DAILY_TITLES, today_of
from setgui.play.set.pace import paces
from setgui.progress import Progress

_KINDS = {"daily": "official", "offline": "unofficial"}
_HEADINGS = "started", "mode", "puzzle", "daily", "day", "seed", "outcome", "seconds", "found", "wrong", "hints"
_LAST_HEADINGS = "assisted", "players", "scores"
# Spreadsheets in much of the world split at semicolons, so a formula could also start after one.
_FORMULA = re.compile(r"(^|;)(?=\s*[=+\-@＝＋－＠])")


@dataclass(frozen=True)
class Summary:
    """Times and accuracy are of games played alone, and times only of those finished without help."""

    games: int
    finished: int
    assisted: int
    best: float | None
    median: float | None
    accuracy: float | None
    won: int = 0  # against computers, as are the next two
    tied: int = 0
    lost: int = 0


@dataclass(frozen=True)
class Streak:
    current: int
    longest: int


def by_category(games: Iterable[AnyGame]) -> dict[str, list[AnyGame]]:
    """The games of each category, with the categories in the order in which they were first played."""
    groups: dict[str, list[AnyGame]] = {}
    for game in games:
        groups.setdefault(game.position.labels.category, []).append(game)
    return groups


def summary(games: Sequence[AnyGame]) -> Summary:
    times = [game.watch.banked for game in games if game.counts_for_records]
    solo = [game for game in games if game.solo]
    right, wrong = sum(len(game.finds) for game in solo), sum(len(game.misses) for game in solo)
    verdicts = Counter(map(against_computers, games))
    return Summary(
        games=len(games),
        finished=sum(game.outcome == "finished" for game in games),
        assisted=sum(game.assisted for game in games),
        best=min(times, default=None),
        median=median(times) if times else None,
        accuracy=right / (right + wrong) if right + wrong else None,
        won=verdicts["won"],
        tied=verdicts["tied"],
        lost=verdicts["lost"],
    )


def against_computers(game: AnyGame) -> Literal["won", "tied", "lost"] | None:
    """How the people did in a game that had a computer. To give up is to lose."""
    if not any(player.level for player in game.players):
        return None
    computers = [bool(player.level) for player in game.winners]
    if game.outcome == "resigned" or all(computers):
        return "lost"
    return "tied" if any(computers) else "won"


def finished_days(games: Iterable[AnyGame], daily: str) -> set[date]:
    """The dates whose puzzle was finished, at any time. `daily` is as in `Labels`."""
    return {day for game in games if game.position.labels.daily == daily and (day := _day_finished(game))}


def streak(games: Iterable[AnyGame], daily: str, today: date) -> Streak:
    """Runs of days whose puzzle was finished on time. A run is still current until the end of the day after it."""
    runs: dict[int, int] = {}
    for day in sorted(map(date.toordinal, finished_days(filter(_begun_on_time, games), daily))):
        runs[day] = runs.get(day - 1, 0) + 1
    current = runs[max(runs)] if runs and max(runs) >= today.toordinal() - 1 else 0
    return Streak(current, max(runs.values(), default=0))


def streaks(games: Sequence[AnyGame], now: float) -> dict[str, Streak]:
    return {daily: streak(games, daily, today_of(daily, now)) for daily in DAILY_TITLES}


def streak_text(daily: str, streak: Streak) -> str:
    return trn(
        "{puzzle} streak: {count} day (longest {longest})",
        "{puzzle} streak: {count} days (longest {longest})",
        streak.current,
        puzzle=tr(DAILY_TITLES[daily]),
        longest=streak.longest,
    )


def _day_finished(game: AnyGame) -> date | None:
    """The date of the daily puzzle that this game finished, if any. A game with a computer does not count."""
    if game.outcome != "finished" or any(player.level for player in game.players):
        return None
    return _day(game)


def _begun_on_time(game: AnyGame) -> bool:
    """Whether the game began on its puzzle's date, give or take a day for the publisher's time zone."""
    day = _day(game)
    return day is not None and abs(datetime.fromisoformat(game.started).toordinal() - day.toordinal()) <= 1


def _day(game: AnyGame) -> date | None:
    try:
        return date.fromisoformat(game.position.labels.day) if game.position.labels.daily else None
    except ValueError:
        return None


@dataclass(frozen=True)
class Days:
    """The days finished and the streak, for each kind of daily puzzle, by the keys of `DAILY_TITLES`."""

    finished: dict[str, set[date]]
    streaks: dict[str, Streak]
    done_today: bool

    @property
    def text(self) -> str:
        """Sentences on today's puzzle and the streaks. Empty if today's is not done and there is no streak."""
        official, unofficial = self.streaks["daily"].current, self.streaks["offline"].current
        sentences = [tr("Done for today.")] if self.done_today else []
        if official:
            sentences.append(trn("Your streak is {count} day.", "Your streak is {count} days.", official))
        if unofficial:
            sentences.append(
                trn("Your unofficial streak is {count} day.", "Your unofficial streak is {count} days.", unofficial)
            )
        return " ".join(sentences)


def days_of(games: Sequence[AnyGame], now: float) -> Days:
    finished = {daily: finished_days(games, daily) for daily in DAILY_TITLES}
    done_today = any(today_of(daily, now) in days for daily, days in finished.items())
    return Days(finished, streaks(games, now), done_today)


def history_csv(games: Iterable[AnyGame], progress: Progress) -> bytes:
    """A row for each game. The byte-order mark makes Excel read it as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*_HEADINGS, *(f"median_seconds_{count}_differ" for count in paces(())), *_LAST_HEADINGS])
    for game in games:
        progress.check()
        labels = game.position.labels
        about = (
            game.started,
            game.position.mode.name,
            not_a_formula(labels.source),
            _KINDS.get(labels.daily),
            not_a_formula(labels.day),
        )
        result = game.seed, game.outcome, round(game.watch.banked, 1), len(game.finds), len(game.misses), game.hints
        medians = [None if pace.median is None else round(pace.median, 1) for pace in paces([game]).values()]
        names, scores = ", ".join(player.name for player in game.players), ", ".join(map(str, game.scores))
        writer.writerow(
            [*about, *result, *medians, "yes" if game.assisted else "no", not_a_formula(names), not_a_formula(scores)]
        )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def not_a_formula(text: str) -> str:
    return _FORMULA.sub(r"\1'", text)
