"""How the player stands with the daily puzzles."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from setgui.play.records import Record
from setgui.play.set.daily_puzzles import DAILY_TITLES, today_of
from setgui.play.statistics import Streak, finished_days, streaks
from setgui.wording import counted


class Days(NamedTuple):
    """The days finished and the streak, for each kind of daily puzzle, by the keys of `DAILY_TITLES`."""

    finished: dict[str, set[date]]
    streaks: dict[str, Streak]
    done_today: bool

    @property
    def has_streak(self) -> bool:
        return any(streak.current for streak in self.streaks.values())

    @property
    def text(self) -> str:
        """Sentences on today's puzzle and the streaks. Empty if today's is not done and there is no streak."""
        official, unofficial = self.streaks["daily"].current, self.streaks["offline"].current
        sentences = ["Done for today."] if self.done_today else []
        if official:
            sentences.append(f"Your streak is {counted(official, 'day')}.")
        if unofficial:
            sentences.append(f"Your unofficial streak is {counted(unofficial, 'day')}.")
        return " ".join(sentences)


def days_of(records: Sequence[Record], now: float) -> Days:
    finished = {daily: finished_days(records, daily) for daily in DAILY_TITLES}
    done_today = any(today_of(daily, now) in days for daily, days in finished.items())
    return Days(finished, streaks(records, now), done_today)
