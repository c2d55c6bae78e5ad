"""Making a deck and changing its symbols, below the window."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from setgui.dobble.check import Check
from setgui.dobble.making.build import confusion_warnings
from setgui.dobble.making.lineup import LACKING, lineup, sample
from setgui.dobble.making.symbols import Crop, Supply, Symbol
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture
from setgui.workspace import draft_edits, symbol_edits
from setgui.workspace.editor import Editor
from setgui.workspace.json_values import from_json, to_json


def picture(text):
    return StoredPicture.of(text.encode())


class Maker:
    def __init__(self, names=""):
        self.editor = Editor()
        self.edit(draft_edits.add_symbols, [Symbol(name) for name in names])

    def edit(self, edit, *args, **kwargs):
        self.editor.apply(edit, "d", *args, **kwargs)

    @property
    def deck(self):
        return self.editor.workspace.decks.get("d")

    def names(self, part="used"):
        return [symbol.name for symbol in getattr(lineup(self.deck), part)]


@pytest.mark.parametrize(("count", "per_card"), [(0, 8), (2, 3), (13, 4), (29, 6), (40, 6), (44, 8), (60, 8)])
def test_the_size_fits_the_count(count, per_card):
    assert Maker(map(str, range(count))).deck.draft.size == per_card


def test_the_summary_counts_what_is_there_and_what_is_needed():
    maker = Maker()
    maker.edit(draft_edits.add_symbols, [Symbol(str(number), picture(str(number))) for number in range(40)])
    maker.edit(draft_edits.set_size, 8)
    assert maker.deck.draft.summary == "draft · 40 of 57 pictures"


def test_keystrokes_undo_as_one_step():
    maker = Maker("a")
    for text in ("c", "ch", "chat = cat"):
        maker.edit(draft_edits.type_symbol, text)
    maker.edit(draft_edits.add_typed, "chat = cat")
    assert (maker.deck.draft.symbols[-1], maker.deck.draft.typed) == (Symbol("chat", twin="cat"), "")
    maker.editor.undo()
    assert maker.deck.draft.typed == "chat = cat"
    maker.editor.undo()
    assert (maker.names(), maker.deck.draft.typed) == (["a"], "")


def test_a_draft_that_lacks_symbols_shows_gaps_and_is_not_made():
    maker = Maker("abcde")
    assert set().union(*sample(maker.deck, 1, 7)[1]) == {*"abcde", LACKING}
    with pytest.raises(UserError, match="2 more symbols"):
        maker.edit(draft_edits.make, 1)


def test_the_user_chooses_what_is_left_out_and_what_fills_in():
    maker = Maker("abcdefgh")
    assert maker.names("left_out") == ["h"]
    maker.edit(symbol_edits.leave_out, ["b", "c"])
    maker.edit(draft_edits.set_fill, True)
    assert (maker.names(), maker.names("filled_in")) == ([*"adefgh"], ["apple"])
    maker.edit(symbol_edits.remove, ["apple"])
    assert maker.names("filled_in") == ["banana"]
    maker.edit(symbol_edits.swap, "banana", Symbol("c"))
    maker.edit(symbol_edits.put_in, ["b"])
    assert (maker.names(), maker.names("left_out")) == ([*"badefgh"], ["c"])


def test_a_picture_joins_the_word_that_it_is_named_after_and_a_namesake_is_kept_too():
    maker = Maker()
    maker.edit(draft_edits.add_typed, "cat = chat")
    maker.edit(draft_edits.add_symbols, [Symbol("cat", picture("one")), Symbol("cat", picture("two"))])
    assert lineup(maker.deck).used == (Symbol("cat", picture("one"), "chat"), Symbol("cat 2", picture("two")))


def test_reading_a_list_again_replaces_only_its_own_symbols():
    maker, text = Maker("a"), "Paris,France\nRome,Italy\nOslo,Norway\n"
    maker.edit(draft_edits.add_supply, Supply.of_words(line.split(",") for line in text.split()), "it")
    assert maker.deck.draft.symbols[1] == Symbol("Paris", twin="France")
    maker.edit(draft_edits.read_again, Supply.of_words([line] for line in text.split()), "it")
    assert maker.names() == ["a", *text.split()]


def test_changing_a_symbol_of_a_made_deck_leaves_the_other_cards_as_they_were():
    maker = Maker("abcdefgh")
    maker.edit(draft_edits.make, 1)
    cards = maker.deck.cards
    maker.edit(symbol_edits.remove, ["a", "b"])
    successors = {"a": "h", "b": "apple"}
    assert maker.deck.cards == tuple(tuple(successors.get(name, name) for name in card) for card in cards)
    assert list(maker.deck.pictures) == ["apple"]


def test_a_name_in_use_is_refused():
    with pytest.raises(UserError, match="already has a symbol “b”"):
        Maker("ab").edit(symbol_edits.rename, "a", "b")


def test_a_word_that_twins_its_picture_follows_a_rename():
    maker = Maker("abcdefg")
    maker.edit(draft_edits.make, 1)
    maker.edit(symbol_edits.give_words_pictures, {"a": picture("a")}, "name")
    maker.edit(symbol_edits.rename, "a", "ant")
    assert (maker.deck.pictures, maker.deck.twins) == ({"ant": picture("a")}, {"ant": "ant"})


def test_the_whole_photo_is_kept_only_while_its_crop_is_in_use():
    maker = Maker("a")
    maker.edit(symbol_edits.crop_pictures, {"a": (Crop(picture("whole")), picture("part"))})
    assert to_json(maker.deck)[1] == {picture("whole"), picture("part")}
    maker.edit(symbol_edits.remove_picture, "a")
    assert not to_json(maker.deck)[1]


def test_two_sums_with_one_answer_are_named():
    (warning,) = confusion_warnings([Symbol("3×4", twin="12"), Symbol("2×6", twin="12"), Symbol("7×8", twin="56")])
    assert "“3×4” and “2×6” show “12”" in warning


NAMES = st.sampled_from([*"abcdefghij", "apple", "banana"])
EDITS = st.one_of(
    st.tuples(st.just(draft_edits.add_typed), NAMES),
    st.tuples(st.just(draft_edits.set_fill), st.booleans()),
    st.tuples(st.just(draft_edits.make), st.just(1)),
    st.tuples(st.sampled_from([draft_edits.unmake, symbol_edits.exchange_faces, symbol_edits.twin_with_names])),
    st.tuples(st.sampled_from([symbol_edits.rename, symbol_edits.set_twin]), NAMES, NAMES),
    st.tuples(st.sampled_from([symbol_edits.remove, symbol_edits.leave_out, symbol_edits.put_in]), st.sets(NAMES)),
    st.tuples(st.just(symbol_edits.swap), NAMES, NAMES.map(Symbol)),
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.booleans(), st.lists(EDITS, max_size=10))
def test_any_edits_leave_each_symbol_once_and_a_deck_that_plays_and_can_be_stored(is_made, edits):
    maker = Maker("abcdefgh")
    if is_made:
        maker.edit(draft_edits.make, 1)
    for edit in edits:
        with suppress(UserError):
            maker.edit(*edit)
        assert len(set(maker.names("all"))) == len(maker.names("all"))
        assert not maker.deck.cards or Check(maker.deck.deck).complete
    text, pictures = to_json(maker.deck)
    assert from_json(text, StoredDeck, {each.key: each for each in pictures}.get) == maker.deck
