"""What a new box holds."""

import pytest

from setgui.dobble.check import Check
from setgui.dobble.deck import Deck
from setgui.dobble.making.build import make_deck
from setgui.dobble.recovery import recover
from setgui.dobble.report import new_box_sentence


@pytest.mark.parametrize(
    ("per_card", "count", "sentence"),
    [
        (8, 52, "A new box holds 55 of the 57, so 3 were lost and 2 never printed. Any of the 5 plays correctly."),
        (8, 55, "A new box holds 55 of the 57, so none is lost. The others were never printed, and would play too."),
        (6, 29, "A new box holds 30 of the 31, so 1 was lost and 1 never printed. Either plays correctly."),
        (6, 30, "A new box holds 30 of the 31, so none is lost. The other was never printed, and would play too."),
        (8, 44, "A new box holds 55 of the 57, so 11 were lost and 2 never printed. Any of the 13 plays correctly."),
        (8, 43, "A new box holds 55 of the 57, so 12 were lost and 2 never printed."),
        (8, 56, ""),
        (8, 12, ""),
        (4, 12, ""),
    ],
)
def test_missing_cards_are_told_apart_as_lost_and_never_printed(per_card, count, sentence):
    assert new_box_sentence(Check(Deck(make_deck(per_card, 1).deck.cards[:count]))) == sentence


def test_a_shops_box_gives_back_11_lost_cards_where_12_leave_none_certain():
    """The worst loss is of the cards with just one of two symbols: those two could then change places."""
    cards = make_deck(8, 1).deck.cards
    first, second = cards[0][:2]
    worst = [card for card in cards if (first in card) != (second in card)]
    left = tuple(card for card in cards if card not in worst)
    found = recover(Check(Deck(left)))
    assert (55 - len(left), found.verdict, found.cards) == (12, "several", ())
    assert {recover(Check(Deck((*left, card)))).verdict for card in worst} == {"unique"}
