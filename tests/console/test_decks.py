from pathlib import Path

import pytest
from PIL import Image

from setgui.dobble.making.symbols import Symbol
from setgui.workspace import symbol_edits
from setgui.workspace.store import Store

FANO = ["a b c", "a d e", "a f g", "b d f", "b e g", "c d g", "c e f"]


@pytest.fixture
def fano(console):
    console(*(f"dobble add {card} to fano" for card in FANO))


def test_a_typed_deck_is_stored_and_answers_as_a_file_does(console, fano):
    assert console("dobble list")["decks"] == ["fano"]
    assert console("display")["puzzles"] == []
    assert console("dobble check fano")["complete"]
    assert console("dobble remove 7 from fano", "dobble missing fano")["missing"] == [["c", "e", "f"]]
    assert console("undo", "dobble show fano")["cards"] == [card.split() for card in FANO]


def test_a_symbol_may_be_a_keyword_or_hold_a_comma(console):
    console('dobble add to in "1,5" to to')
    assert console("dobble rename to to from in to", "dobble show to")["cards"] == [["1,5", "from", "in"]]


def test_a_file_wins_over_a_stored_deck_with_a_warning_and_a_folder_does_not(console, fano):
    Path("fano").mkdir()
    assert console("dobble card fano 1")["symbols"] == ["a", "b", "c"]
    Path("fano").rmdir()
    Path("fano").write_text("x,y\nx,z\ny,z\n")
    reply = console("dobble card fano 1")
    assert reply["symbols"] == ["x", "y"]
    assert "not the stored deck" in reply["warnings"][0]


def test_pictures_go_with_their_symbols_through_renaming_and_undo(console):
    console("dobble make 3 seed 1 as zoo")
    before = console.core.editor.workspace.decks.get("zoo")
    first, second, _ = before.cards[0]
    console(f'dobble rename "{first}" to spare in zoo', f'dobble rename "{second}" to "{first}" in zoo')
    assert console.core.editor.workspace.decks.get("zoo").pictures[first] == before.pictures[second]
    console("undo", "undo")
    assert console.core.editor.workspace.decks.get("zoo") == before


def test_a_picture_is_given_saved_and_loaded(console, fano):
    Image.new("RGB", (9, 9), "red").save("red.png")
    console("dobble picture a red.png in fano", "dobble save fano to out.xlsx", "dobble load out.xlsx as back")
    assert console("dobble show back")["pictures"] == ["a"]


def test_fixes_are_those_of_check_and_one_step(console, fano):
    console("dobble remove 7 from fano", "dobble add c e ff to fano")
    proposed = console("dobble check fano")["fixes"]
    assert console("dobble fix fano")["fixes"] == proposed == [{"card": 7, "remove": "ff", "add": "f"}]
    assert console("dobble check fano")["complete"]
    assert not console("undo", "dobble check fano")["complete"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dobble rename a to b in fano", "already has a symbol"),
        ("dobble rename q to r in fano", "No card shows"),
        ("dobble rename fano to other", "already a deck"),
        ("dobble remove 8 from fano", "no card 8"),
        ("dobble remove fan", "Did you mean fano?"),
        ("dobble check fann", "Did you mean fano?"),
        ("dobble picture a nothing.png in fano", "no file"),
        ('dobble add " " to fano', "at least one symbol"),
        ("dobble save fano to cards.png", "plain text"),
    ],
)
def test_a_refused_command_changes_nothing(console, fano, line, cause):
    console("dobble add x to other")
    before = console.core.editor.workspace
    assert cause in console(line)["error"]
    assert console.core.editor.workspace is before
    assert not list(Path().iterdir())


@pytest.mark.parametrize("line", ["dobble make 3 to {}", "dobble save fano to {}", "save p to {}"])
@pytest.mark.parametrize("name", ["closed", "open.txt", "open.txt-journal", "photo.jpg", "photo"])
def test_text_never_replaces_a_workspace_or_a_picture(console, fano, line, name):
    Store(Path("closed")).close()
    in_use = Store(Path("open.txt"))
    Image.new("RGB", (9, 9)).save("photo.jpg")
    Image.new("RGB", (9, 9)).save("photo", "PNG")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert not console("new p", line.format(name))["ok"]
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
    in_use.close()


@pytest.mark.parametrize("line", ["dobble make 3 to x.txt", "dobble print fano to x.pdf", "save p to x.txt"])
def test_replacing_a_file_is_said(qapp, console, fano, line):
    assert console("new p", line)["warnings"] == []
    assert "Replaced the existing file x." in console(line)["warnings"][-1]


def test_a_deck_without_cards_is_shown_and_gets_no_verdict(console):
    assert console("dobble add a b to d", "dobble remove 1 from d", "dobble show d")["cards"] == []
    assert "no cards yet" in console("dobble check d")["error"]


def test_a_word_list_that_is_loaded_as_a_deck_gets_a_warning(console, fano):
    Path("week.csv").write_text("".join(f"mot{letter};word{letter}\n" for letter in "abcdefghijklm"))
    assert "looks like a list of words" in console("dobble load week.csv as week")["warnings"][0]
    assert console("dobble save fano to fano.csv", "dobble load fano.csv as again")["warnings"] == []


def test_the_name_of_a_spare_symbol_is_in_use(console, fano):
    console.core.editor.apply(symbol_edits.swap, "fano", "a", Symbol("z"))
    assert "already has a symbol" in console("dobble rename b to a in fano")["error"]
