from datetime import date

import pytest

from setgui.set.boards.daily.offline import offline_board
from tests.daily_site import CARDS, page, serving


@pytest.fixture
def site(monkeypatch):
    with serving(lambda request: request.reply(page())) as server:
        monkeypatch.setenv("SETGUI_DAILY_URL", server.address)
        yield server


def test_the_same_day_again_keeps_the_players_edits(reply_to, site):
    assert reply_to("daily").data == {"puzzle": "daily-2024-03-08", "cards": CARDS}
    reply_to(f"remove {CARDS[0]} from daily-2024-03-08")
    again = reply_to("daily")
    assert (again.shows, again.data["cards"]) == ("daily-2024-03-08", CARDS[1:])
    assert "keeps your edits" in again.lines[0]
    assert reply_to("daily as daily-2024-03-08").data["cards"] == CARDS


def test_a_login_page_is_an_error_that_offers_other_ways_and_adds_nothing(reply_to, site):
    site.answer = lambda request: request.reply("<html><form>Log in</form></html>")
    error = reply_to("daily").error
    assert "no puzzle on the page" in error
    assert "daily offline" in error
    assert reply_to("display").data["puzzles"] == []


def test_the_offline_puzzle_is_called_unofficial_and_needs_no_network(reply_to, site):
    for _ in range(2):
        reply = reply_to("daily offline 2024-03-08")
        assert reply.data == {"puzzle": "offline-2024-03-08", "cards": offline_board(date(2024, 3, 8)).cards}
        assert "unofficial" in reply.lines[0]
    assert reply_to("daily offline as mine").data["cards"] == offline_board(date.today()).cards
    assert "not a date" in reply_to("daily offline 2023-02-29").error
    assert not site.requests


@pytest.mark.parametrize("line", ["deal 15 seed 2 as 2RFO", "deal 81", "deal 1", "display 2RFO"])
def test_what_deal_and_display_print_loads_back(reply_to, tmp_path, line):
    reply_to("deal 12 seed 7 as 2RFO")
    printed = reply_to(line)
    (path := tmp_path / "out.txt").write_text("\n".join(getattr(each, "text", each) for each in printed.lines))
    loaded = reply_to(f'load "{path}" as again')
    assert (loaded.data["cards"], loaded.warnings) == (printed.data["cards"], ())
