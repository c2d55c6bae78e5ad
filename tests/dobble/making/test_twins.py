from collections import Counter
from dataclasses import replace

import pytest

from setgui.dobble.making.build import make_deck
from setgui.dobble.making.paper import Sheet
from setgui.dobble.making.to_print import numbered_cards, pile_warnings
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import UserError


def with_twins(per_card, count=None, seed=1):
    cards = make_deck(per_card, seed, cards=count).deck.cards
    return StoredDeck(cards=cards, twins={symbol: symbol.upper() for card in cards for symbol in card})


def shown(deck):
    return [deck.twins_on(card) for card in deck.cards]


def is_even(deck):
    times = Counter(symbol for twins in shown(deck) for symbol in twins)
    return all(abs(2 * times[symbol] - len(deck.deck.cards_with(symbol))) <= 1 for symbol in deck.twins)


@pytest.mark.parametrize(("per_card", "count"), [(3, None), (5, None), (6, None), (8, None), (8, 30), (9, None)])
def test_mixed_twins_show_equally_often(per_card, count):
    deck = with_twins(per_card, count)
    assert is_even(deck)
    assert all(abs(2 * len(twins) - per_card) <= 4 for twins in shown(deck))


@pytest.mark.parametrize(("per_card", "mode"), [(5, "mixed"), (8, "mixed"), (8, "piles")])
def test_a_card_keeps_its_twins_when_others_go_or_a_symbol_is_renamed(per_card, mode):
    deck = replace(with_twins(per_card), sheet=Sheet(twins=mode))
    short = deck.with_cards(deck.cards[2:]).with_cards(deck.cards[3:])
    assert shown(short) == shown(deck)[3:]
    old = short.cards[0][0]
    renamed = [tuple("new" if symbol == old else symbol for symbol in twins) for twins in shown(short)]
    assert shown(short.with_symbol_renamed(old, "new")) == renamed


@pytest.mark.parametrize(("per_card", "count"), [(4, None), (5, None), (6, None), (6, 28), (8, None), (8, 45)])
def test_every_symbol_is_in_both_of_two_equal_piles(per_card, count):
    for seed in range(20):
        deck = replace(with_twins(per_card, count, seed), sheet=Sheet(twins="piles"))
        first, second = ([card for card in deck.cards if deck.pile_of(card) == pile] for pile in (1, 2))
        assert set().union(*first) == set().union(*second) == deck.deck.symbols
        assert (len(first) - len(second), pile_warnings(deck, deck.deck.symbols)) == (len(deck.cards) % 2, [])


def test_seven_cards_leave_one_symbol_in_one_pile_and_it_is_named():
    deck = replace(with_twins(3), sheet=Sheet(twins="piles"))
    first, second = (set().union(*(card for card in deck.cards if deck.pile_of(card) == pile)) for pile in (1, 2))
    (symbol,), (warning,) = first ^ second, pile_warnings(deck, deck.deck.symbols)
    assert f"“{symbol}” will never be the match" in warning


def test_the_replacement_of_a_lost_card_has_the_same_twins():
    deck = with_twins(8)
    short = deck.with_cards(deck.cards[1:])
    assert [short.twins_on(card) for card in deck.cards] == shown(deck)


def test_a_twin_that_is_given_later_shows_on_half_of_its_cards_and_changes_no_other():
    whole = with_twins(8)
    deck = replace(whole, twins=dict(list(whole.twins.items())[1:])).with_cards(whole.cards)
    assert shown(replace(deck, twins=whole.twins)) == shown(whole)


@pytest.mark.parametrize(("text", "numbers"), [("1,5-7", [1, 5, 6, 7]), (" 7 \u2013 6; 2 2,", [2, 6, 7])])
def test_cards_are_chosen_by_numbers_and_ranges(text, numbers):
    assert list(numbered_cards(with_twins(3).cards, text)) == numbers


@pytest.mark.parametrize(("text", "why"), [("0", "no card 0"), ("2-99", "no card 99"), ("3-", "3-"), (",", "No card")])
def test_a_wrong_choice_of_cards_is_named(text, why):
    with pytest.raises(UserError, match=why):
        numbered_cards(with_twins(3).cards, text)
