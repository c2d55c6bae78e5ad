"""Today's puzzle from the publisher's site."""

import os
from datetime import UTC, date, datetime, timedelta

from setgui.progress import Progress
from setgui.set.boards.board import Board, Origin
from setgui.set.boards.daily.page import Page, read_page

_ADDRESS = "https://www.setgame.com/set/puzzle"


def official_address() -> str:
    return os.environ.get("SETGUI_DAILY_URL", "").strip() or _ADDRESS


def download_daily(progress: Progress) -> Board:
    from setgui.files.download import download, site_of

    address = official_address()
    data = download(address, progress)
    site = site_of(address)
    page = read_page(data, f"The reply from {site}")
    return daily_board(page, page.day or pacific_day(datetime.now(UTC)), site)


def daily_board(page: Page, day: date, source: str) -> Board:
    return Board(page.cards, f"daily-{day}", Origin("daily", source, str(day)), page.warnings)


def pacific_day(moment: datetime) -> date:
    """The date on the US west coast, where the puzzle changes at midnight.

    Worked out here because Windows has no time zone database. Summer time runs from 2:00 on the second Sunday of
    March to 2:00 on the first Sunday of November.
    """
    moment = moment.astimezone(UTC)
    start = _sunday_from(datetime(moment.year, 3, 8, 10, tzinfo=UTC))
    end = _sunday_from(datetime(moment.year, 11, 1, 9, tzinfo=UTC))
    return (moment - timedelta(hours=7 if start <= moment < end else 8)).date()


def _sunday_from(moment: datetime) -> datetime:
    return moment + timedelta(days=6 - moment.weekday())
