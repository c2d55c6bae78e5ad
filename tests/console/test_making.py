from pathlib import Path

import pytest

from setgui.console.deck_source import DeckSource
from setgui.errors import UserError
from setgui.progress import Progress
from setgui.workspace import draft_edits, symbol_edits

TWINS = {"chat": "cat", "chien": "dog", "pomme": "apple", "lune": "moon", "clé": "key", "roi": "king", "eau": "water"}


@pytest.mark.parametrize(("ending", "deck"), [("as french", "french"), ("to french.txt", "french.txt")])
def test_a_list_of_two_columns_gives_twins(console, ending, deck):
    Path("words.csv").write_text("".join(f"{name},{twin}\n" for name, twin in TWINS.items()), encoding="utf-8")
    console(f"dobble make 3 from words.csv {ending}")
    assert console(f"dobble show {deck}")["twins"] == TWINS
    assert console(f"dobble check {deck}")["complete"]


def test_symbols_that_are_left_over_stay_with_a_stored_deck(console):
    Path("words.txt").write_text("\n".join([*TWINS, "ours"]), encoding="utf-8")
    console("dobble make 3 from words.txt as french")
    assert [spare.name for spare in console.core.editor.workspace.decks.get("french").draft.symbols] == ["ours"]


def test_a_word_that_twins_its_picture_follows_a_rename(console):
    console("dobble make 3 as fruit")
    console.core.editor.apply(symbol_edits.twin_with_names, "fruit")
    assert console("dobble rename apple to pomme in fruit", "dobble show fruit")["twins"]["pomme"] == "pomme"


def test_a_draft_is_listed_with_the_decks_but_not_judged_as_one(console):
    console.core.editor.apply(draft_edits.add_typed, "half", "cat")
    assert console("dobble list")["decks"] == ["half"]
    with pytest.raises(UserError, match="is a draft"):
        DeckSource(console.core.editor.workspace, "half").load(Progress())
