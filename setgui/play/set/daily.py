"""Which puzzles count as a day's puzzle."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime

from setgui.set.boards.board import Origin
from setgui.set.card import Card
from setgui.set.sets import find_sets

DAILY_TITLES = {"daily": "Daily Set", "offline": "Unofficial daily"}
_CARDS, _SETS = 12, 6
_DATED_NAME = re.compile(r"daily-(\d{4}-\d\d-\d\d)(-\d+)?")


def daily_of(name: str, origin: Origin, cards: Sequence[Card]) -> tuple[str, str]:
    """A key of `DAILY_TITLES` and a date, or two empty texts.

    A screenshot or a list holds no date, so there the name gives it, if the cards could be a Daily Set.
    """
    if len(cards) != _CARDS:
        return "", ""
    if origin.kind in DAILY_TITLES:
        return origin.kind, origin.day
    dated = _DATED_NAME.fullmatch(name)
    if dated and origin.kind != "deal" and len(find_sets(cards)) == _SETS:
        return "daily", dated[1]
    return "", ""


def today_of(daily: str, now: float) -> date:
    """The date of the puzzle that is current: the publisher's for the official one, the user's for our own."""
    from setgui.set.boards.daily.official import pacific_day

    return pacific_day(datetime.fromtimestamp(now, UTC)) if daily == "daily" else date.fromtimestamp(now)
