"""What holds for every reading: its options repeat it, and no row goes unnamed."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from setgui.console.options import parse_options
from setgui.console.reading_options import READING_OPTIONS, given_recipe
from setgui.console.words import split
from setgui.dobble.reading import read_text
from setgui.errors import UserError
from tests.decks import shuffled_plane
from tests.dobble.reading import test_deck_forms, test_word_forms

_JSON = st.recursive(
    st.sampled_from([None, 1, 0, "a", "b c d", "", True]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["cards", "a b", "1", ""]), inner),
)
_PIECES = st.sampled_from(
    [*"abA10x²,,,;\t  \n\n\n\"'[]{}():|#-=.\\", "Card 1", "Word", "Total", "1. ", "2. ", " - ", "---", "\\ud800", "🐱"]
)


def check(text, content):
    reading = read_text(text, "it", content)
    assert all(cell == cell.strip() != "" for entry in reading.entries for cell in entry)
    assert reading.recipe.rows | {each.row for each in reading.left_out} == set(reading.table.lines)
    if reading.entries:
        options = parse_options(READING_OPTIONS, split(" ".join(reading.options)))
        again = read_text(text, "it", content, given_recipe(options))
        assert (again.entries, again.question) == (reading.entries, None)
        assert [each.row for each in again.left_out] == [each.row for each in reading.left_out]


@pytest.mark.parametrize("form", test_word_forms.FORMS)
def test_a_word_lists_options_repeat_its_reading(form):
    check(test_word_forms.FORMS[form](test_word_forms.ENGLISH), "words")


@pytest.mark.parametrize("form", test_deck_forms.FORMS)
def test_a_decks_options_repeat_its_reading(form):
    check(test_deck_forms.FORMS[form](shuffled_plane(3)), "deck")


@pytest.mark.parametrize("content", ["words", "deck"])
@settings(max_examples=300)
@given(text=st.lists(_PIECES, max_size=80).map("".join) | _JSON.map(json.dumps))
def test_any_text_gives_a_reading_that_its_options_repeat_or_a_refusal_by_name(content, text):
    try:
        read_text(text, "the file", content)
    except UserError as error:
        assert "the file" in str(error)  # noqa: PT017
    else:
        check(text, content)
