from pathlib import Path

import pytest

from setgui.console.deck_source import DeckSource
from setgui.dobble.making.build import THEMES
from setgui.dobble.making.symbols import emoji_picture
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


@pytest.mark.parametrize(
    ("choice", "cat", "today"),
    [
        ("first", ("cat", "chat"), ("today", "aujourd'hui")),
        ("second", ("chat", "cat"), ("aujourd'hui", "today")),
        ("only", ("chat", None), ("aujourd'hui", "today")),
    ],
)
def test_words_get_pictures_that_pair_with_the_chosen_column(console, reply_to, choice, cat, today):
    pairs = [*list(TWINS.items())[:6], ("aujourd'hui", "today")]
    Path("words.csv").write_text("".join(f"{name},{twin}\n" for name, twin in pairs), encoding="utf-8")
    reply = reply_to(f"dobble make 3 from words.csv as french with pictures={choice} twins=piles")
    deck = console.core.editor.workspace.decks.get("french")
    assert (len(deck.pictures), cat[0] in deck.pictures, deck.sheet.twins) == (6, True, "piles")
    assert [(name, deck.twins.get(name)) for name, _ in (cat, today)] == [cat, today]
    assert any("No picture matches “aujourd'hui”" in warning for warning in reply.warnings)


@pytest.mark.parametrize("theme", THEMES)
def test_own_words_and_then_a_theme_fill_up(console, theme):
    Path("words.txt").write_text("\n".join(TWINS), encoding="utf-8")
    console(f'dobble make 8 from words.txt as gift with fill={theme} fillwords="love, Paris 2027"')
    deck = console.core.editor.workspace.decks.get("gift")
    assert deck.deck.symbols - deck.pictures.keys() == {*TWINS, "love", "Paris 2027"}
    assert set(deck.pictures.values()) == set(map(emoji_picture, THEMES[theme][:48]))


def test_own_words_alone_fill_up_with_no_picture(reply_to):
    Path("words.txt").write_text("\n".join(TWINS), encoding="utf-8")
    assert "Add 4 more" in reply_to("dobble make 4 from words.txt as gift with fillwords=a,b").error
    assert reply_to("dobble make 4 from words.txt as gift with fillwords=a,b,c,d,e,f,g").data["cards"] == 13
