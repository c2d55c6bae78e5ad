from collections import Counter
from dataclasses import replace

import pytest

from setgui.dobble.making.as_printed import Looks
from setgui.dobble.making.build import make_deck
from setgui.dobble.making.choosing import changed_cards, numbered_cards
from setgui.dobble.making.paper import Sheet
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import UserError


def with_twins(per_card, count=None):
    cards = make_deck(per_card, 1, cards=count).deck.cards
    return StoredDeck(cards=cards, twins={symbol: symbol.upper() for card in cards for symbol in card})


def printed(deck, count=None):
    return replace(deck, printed=Looks(deck).as_printed(deck.cards[:count]))


def shown(deck):
    looks = Looks(deck)
    return [looks.of(card).twins for card in deck.cards]


def is_even(deck):
    times = Counter(symbol for twins in shown(deck) for symbol in twins)
    return all(abs(2 * times[symbol] - len(deck.deck.cards_with(symbol))) <= 1 for symbol in deck.twins)


@pytest.mark.parametrize(("per_card", "count"), [(3, None), (5, None), (6, None), (8, None), (8, 30), (9, None)])
def test_mixed_twins_show_equally_often_and_stay_when_some_cards_are_printed(per_card, count):
    deck = with_twins(per_card, count)
    assert is_even(deck)
    assert all(abs(2 * len(twins) - per_card) <= 4 for twins in shown(deck))
    assert shown(printed(deck, 5)) == shown(printed(deck)) == shown(deck)


@pytest.mark.parametrize("per_card", [5, 8])
def test_after_a_print_only_the_cards_with_a_changed_word_are_due(per_card):
    deck = printed(with_twins(per_card))
    symbol = deck.cards[0][0]
    with pytest.raises(UserError, match="has changed"):
        changed_cards(deck, deck.printed)
    assert list(changed_cards(deck.with_symbol_renamed(symbol, "new"), deck.printed)) == deck.deck.cards_with(symbol)
    other_twin = replace(deck, twins={**deck.twins, symbol: "new"})
    showing = [number for number, twins in enumerate(shown(deck), 1) if symbol in twins]
    assert list(changed_cards(other_twin, deck.printed)) == showing


def test_printed_cards_keep_their_twins_when_one_is_lost_and_its_replacement_is_the_same():
    deck = printed(with_twins(8))
    short = deck.with_cards(deck.cards[1:])
    assert [Looks(short).of(card).twins for card in deck.cards] == shown(deck)


def test_a_twin_given_after_a_print_still_shows_on_half_of_its_cards():
    whole = with_twins(8)
    deck = printed(replace(whole, twins=dict(list(whole.twins.items())[1:])))
    deck = replace(deck, twins=whole.twins)
    assert (is_even(deck), len(changed_cards(deck, deck.printed))) == (True, 4)


@pytest.mark.parametrize(("sheet", "due"), [(Sheet(size=80), 7), (Sheet(twins="piles"), 7), (Sheet("Letter"), 0)])
def test_a_choice_that_shows_on_the_cards_makes_them_all_due(sheet, due):
    deck = printed(with_twins(3))
    now = Looks(replace(deck, sheet=sheet)).as_printed(deck.cards)
    assert sum(card.digest != deck.printed[key].digest for key, card in now.items()) == due


@pytest.mark.parametrize(("text", "numbers"), [("1,5-7", [1, 5, 6, 7]), (" 7 \u2013 6; 2 2,", [2, 6, 7])])
def test_cards_are_chosen_by_numbers_and_ranges(text, numbers):
    assert list(numbered_cards(with_twins(3).cards, text)) == numbers


@pytest.mark.parametrize(("text", "why"), [("0", "no card 0"), ("2-99", "no card 99"), ("3-", "3-"), (",", "No card")])
def test_a_wrong_choice_of_cards_is_named(text, why):
    with pytest.raises(UserError, match=why):
        numbered_cards(with_twins(3).cards, text)
