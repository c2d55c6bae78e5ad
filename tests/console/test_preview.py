"""`preview`, and the options that `dobble make` and `dobble load` share with it."""

from pathlib import Path

import pytest

from setgui.files.workbook import workbook_file
from tests.decks import WORDS, faces, lines, shuffled_plane

THREE_COLUMNS = [[word, word + "s", word + "en"] for word in WORDS[:7]]


def test_a_preview_gives_entries_what_is_left_out_and_its_options_and_stores_nothing(console):
    rows = [["Unité 4"], ["N°", "Français", "English"], *([str(n), w, w + "s"] for n, w in enumerate(WORDS[:7], 1))]
    Path("week.xlsx").write_bytes(workbook_file("Semaine 4", [*rows, ["8", WORDS[0], "again"]]))
    reply = console("preview week.xlsx as words")
    assert [list(entry) for entry in reply["entries"]] == [[word, word + "s"] for word in WORDS[:7]]
    assert [(each["row"], each["why"]) for each in reply["left_out"]] == [
        (1, "title"),
        (2, "header"),
        (10, "repeats row 3"),
    ]
    assert reply["options"] == ["sheet=1", "rows=3-10", "columns=2,3", "layout=rows"]
    assert console('preview week.xlsx as words with sheet="Semaine 4"')["entries"] == reply["entries"]
    assert console("dobble list")["decks"] == []


def test_three_columns_are_refused_until_an_option_settles_them(console):
    Path("verbs.csv").write_text(lines(THREE_COLUMNS))
    for line in ("preview verbs.csv as words", "dobble make 3 from verbs.csv as verbs"):
        error = console(line)["error"]
        assert "verbs.csv" in error
        assert "columns=1,2" in error
    console("dobble make 3 from verbs.csv as verbs with columns=3,1")
    assert console("dobble show verbs")["twins"] == {last: first for first, _, last in THREE_COLUMNS}


def test_a_deck_is_loaded_by_the_options_given(console):
    cards = shuffled_plane(3)
    Path("deck.txt").write_text("ours\n" + lines([*card, "x"] for card in cards).replace(",", "~"))
    reply = console("dobble load deck.txt as d with separator=~ rows=2-4,6 columns=1-4 layout=rows")
    assert [each["row"] for each in reply["left_out"]] == [1, 5, *range(7, 15)]
    assert faces(console("dobble show d")["cards"]) == faces([*cards[:3], cards[4]])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("preview list.txt as words with columns=9", "list.txt has no column 9"),
        ("preview list.txt as words with rows=90-99", "list.txt has no symbols"),
        ("preview list.txt as words with sheet=Two", "list.txt has no sheets"),
        ("preview list.txt as words with layout=matrix", "list.txt"),
        ("preview list.txt as words with rows=0", "numbers from 1"),
        ("preview list.txt as words with rows=5-2", "numbers from 1"),
        ("preview list.txt as words with encoding=rot13", "no encoding rot13"),
        ("preview list.txt as words with separator=word", "no separator"),
        ("dobble make 8 from list.txt as d", "list.txt: Too few"),
        ("dobble make 3 as d with rows=1-7", "Name its file"),
    ],
)
def test_a_wrong_option_is_refused_with_the_cause(console, line, cause):
    Path("list.txt").write_text("\n".join(WORDS[:7]))
    assert cause in console(line)["error"]


@pytest.mark.parametrize("line", ["preview farm.txt as deck", "dobble load farm.txt as farm"])
@pytest.mark.parametrize("typed", ["pig", "PIG", "pig.", "pgi"])
def test_a_typed_deck_is_read_as_written_and_a_slip_that_spoils_it_is_told(console, line, typed):
    animals = ["cat", "dog", "pig", "cow", "hen", "owl", "fox"]
    cards = [[animals[(card + step) % 7] for step in (0, 1, 3)] for card in range(7)]
    cards[2][0] = typed
    Path("farm.txt").write_text(lines(cards))
    warnings = console(line)["warnings"]
    assert ["does not play: it has 2 pairs" in each for each in warnings] == ([] if typed == "pig" else [True])
