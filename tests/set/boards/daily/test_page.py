import html
import plistlib
import re
from datetime import UTC, date, datetime
from email.message import EmailMessage

import pytest
from hypothesis import given
from hypothesis import strategies as st

from setgui.errors import UserError
from setgui.files.formats import is_page
from setgui.progress import Progress
from setgui.set.boards.daily.days import pacific_day
from setgui.set.boards.daily.official import download_daily
from setgui.set.boards.daily.page_puzzle import read_page
from tests.daily_site import ANSWERS, CARDS, NUMBERS, page, serving

DAY = date(2024, 3, 8)


def read(text):
    return read_page(text.encode(), "page.html")


def without_scripts(text):
    return re.sub(r'<script>.*?</script>| href="javascript:[^"]*"', "", text, flags=re.DOTALL)


def mhtml(text, encoding):
    message = EmailMessage()
    message["From"] = "<Saved by Blink>"
    message["Date"] = "Sat, 9 Mar 2024 10:00:00 -0000"
    message.set_content(text, subtype="html", cte=encoding)
    message.add_related(b"\x89PNG", "image", "png")
    return message.as_bytes().replace(b"\n", b"\r\n")


SAVES = {
    "html only": str.encode,
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252 with stray bytes": lambda text: text.encode("cp1252") + b"\x81\x00\x01",
    "no scripts": lambda text: without_scripts(text).encode(),
    "complete": lambda text: re.sub(r'"[./a-z]+/(\d+)', r'"./Set 2024_files/\1(1)', without_scripts(text)).encode(),
    "mhtml": lambda text: mhtml(without_scripts(text), "quoted-printable"),
    "mhtml in base64": lambda text: mhtml(text, "base64"),
    "web archive": lambda text: plistlib.dumps(
        {"WebMainResource": {"WebResourceData": text.encode()}}, fmt=plistlib.FMT_BINARY
    ),
    "view source": lambda text: f"<html><pre>{html.escape(text).replace('&lt;', '&lt;<b></b>')}</pre>".encode(),
}


@pytest.mark.parametrize("older", [False, True])
@pytest.mark.parametrize("save", SAVES)
def test_both_layouts_read_however_they_were_saved(save, older):
    data = SAVES[save](page(older=older))
    found = read_page(data, "page")
    assert is_page(data)
    assert (found.cards, found.day, found.warnings) == (CARDS, DAY, ())


def test_the_sites_numbers_mean_the_documented_cards():
    assert [card.code for card in read("board.initSetCards(1, 49, 81)").cards] == ["1RFS", "1PSO", "3GOO"]


def test_calls_in_comments_are_not_believed():
    old = "board.initSetCards(1,2,3)"
    found = read(page(pictured=[]).replace("</script>", f"// {old}\n/* {old} */</script><!-- {old} -->"))
    assert (found.cards, found.warnings) == (CARDS, ())


@pytest.mark.parametrize("day", ["March&nbsp;8,\n 2024", "Fri, Mar. 8th 2024", "8 March 2024", "<b>March</b> 08, 2024"])
def test_the_date_may_be_written_in_other_ways(day):
    assert read(page(day=day)).day == DAY


@pytest.mark.parametrize("day", ["", "February 31, 2024"])
def test_a_date_elsewhere_on_the_page_is_not_the_puzzles(day):
    assert read(page(day=day)).day is None


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({"scripted": [], "pictured": NUMBERS[:11]}, "11 different cards"),
        ({"scripted": NUMBERS[:11] + NUMBERS[:1], "pictured": []}, f"repeats {CARDS[0].words}"),
        ({"scripted": list(range(1, 13)), "pictured": []}, "a Daily Set has six"),
        ({"answers": [*ANSWERS[:-1], 99]}, "own answers do not agree"),
    ],
)
def test_a_board_that_fails_a_check_gets_a_warning(changes, warning):
    assert warning in " ".join(read(page(**changes)).warnings)


@pytest.mark.parametrize("faulty", ["scripted", "pictured"])
@pytest.mark.parametrize("numbers", [list(range(1, 13)), [0] * 12])
def test_where_script_and_pictures_differ_the_sound_one_is_taken(faulty, numbers):
    found = read(page(**{faulty: numbers}))
    assert found.cards == CARDS
    assert "different cards" in found.warnings[0]


def test_numbers_that_are_no_cards_are_refused():
    with pytest.raises(UserError, match="1 to 81"):
        read(page(scripted=[82] * 12, pictured=[]))


@given(st.sampled_from(list(SAVES)), st.integers(0, 4000))
def test_a_page_cut_short_is_never_silently_wrong(save, length):
    try:
        found = read_page(SAVES[save](page())[:length], "page")
    except UserError:
        return
    assert found.cards == CARDS or found.warnings


def test_a_download_without_a_date_is_todays(monkeypatch):
    with serving(lambda request: request.reply(page(day=""))) as server:
        monkeypatch.setenv("SETGUI_DAILY_URL", server.address)
        early = datetime(2024, 3, 9, 2, tzinfo=UTC)
        assert download_daily(early.timestamp(), Progress()).name == "daily-2024-03-08"


@pytest.mark.parametrize(
    ("moment", "day"),
    [
        ("2024-01-02T07:59", "2024-01-01"),
        ("2024-01-02T08:00", "2024-01-02"),
        ("2024-03-10T07:30", "2024-03-09"),
        ("2024-03-11T07:30", "2024-03-11"),
        ("2024-11-03T07:30", "2024-11-03"),
        ("2024-11-04T07:30", "2024-11-03"),
    ],
)
def test_the_day_turns_at_midnight_pacific_time(moment, day):
    assert str(pacific_day(datetime.fromisoformat(moment + "Z"))) == day


def test_a_character_reference_of_thousands_of_digits_is_passed_over():
    assert read(f"<p>&#{'9' * 5000};</p>{page()}").cards == CARDS
