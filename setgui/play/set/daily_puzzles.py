"""Which puzzles count as a day's puzzle."""

from collections.abc import Sequence
from datetime import UTC, date, datetime

from setgui.language import later
from setgui.set.boards.board import DAILY_CARDS, Origin, could_be_daily
from setgui.set.boards.daily.days import pacific_day
from setgui.set.card import Card

DAILY_TITLES = {"daily": later("Daily Set"), "offline": later("Unofficial daily")}


def daily_of(name: str, origin: Origin, cards: Sequence[Card]) -> tuple[str, str]:
    """A key of `DAILY_TITLES` and a date, or two empty texts.

    A screenshot or a list counts for the date that it was given, if the cards could be a Daily Set.
    """
    if len(cards) != DAILY_CARDS:
        return "", ""
    if origin.is_daily:
        return origin.kind, origin.day
    if (day := origin.dated_by(name).day) and could_be_daily(cards):
        return "daily", day
    return "", ""


def today_of(daily: str, now: float) -> date:
    """The date of the puzzle that is current: the publisher's for the official one, the user's for our own."""
    return pacific_day(datetime.fromtimestamp(now, UTC)) if daily == "daily" else date.fromtimestamp(now)
