"""What a new box holds."""

import pytest

from setgui.dobble.boxes import new_box_sentence
from setgui.dobble.check import Check
from setgui.dobble.deck import Deck
from setgui.dobble.making.build import make_deck


@pytest.mark.parametrize(
    ("per_card", "count", "sentence"),
    [
        (8, 52, "A new box holds 55 of the 57, so 3 were lost and 2 never printed. Any of the 5 plays correctly."),
        (8, 55, "A new box holds 55 of the 57, so none is lost. The others were never printed, and would play too."),
        (6, 29, "A new box holds 30 of the 31, so 1 was lost and 1 never printed. Either plays correctly."),
        (6, 30, "A new box holds 30 of the 31, so none is lost. The other was never printed, and would play too."),
        (8, 56, ""),
        (8, 12, ""),
        (4, 12, ""),
    ],
)
def test_missing_cards_are_told_apart_as_lost_and_never_printed(per_card, count, sentence):
    assert new_box_sentence(Check(Deck(make_deck(per_card, 1).deck.cards[:count]))) == sentence
