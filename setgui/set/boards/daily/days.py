"""Which day it is for the publisher, and whether a puzzle is today's."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from setgui.language import tr
from setgui.set.boards.board import Origin


def pacific_day(moment: datetime) -> date:
    """The date on the US west coast, where the puzzle changes at midnight."""
    return moment.astimezone(ZoneInfo("America/Los_Angeles")).date()


def other_day_notice(origin: Origin, today: date) -> str:
    """What to say before a day's puzzle is played, if it is not today's. Otherwise nothing."""
    if (day := origin.calendar_day) in (None, today):
        return ""
    return tr("This is the puzzle of {day}. You can play it, but it does not count as today's.", day=day)
