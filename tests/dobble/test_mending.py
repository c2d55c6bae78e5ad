"""Finding mistakes."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from setgui.dobble.check import Check
from setgui.dobble.deck import Deck, placeholder
from setgui.dobble.mending import Fix, apply_fixes, find_fixes
from setgui.dobble.report import report
from tests.decks import faces, shuffled_plane

MISTAKES = ["misspelt", "wrong", "dropped", "extra", "stray", "doubled", "repeated", "twice"]


def spoil(cards, place, mistake, chance):
    """Make the mistake on a card, and give its fix."""
    card = cards[place]
    at = chance.randrange(len(card))
    right, foreign = card[at], chance.choice(sorted({s for other in cards for s in other} - set(card)))
    if mistake == "twice":
        cards.append(card[::-1])
        return Fix(len(cards))
    if mistake == "dropped":
        return Fix(place + 1, None, card.pop(at))
    if mistake in ("extra", "stray", "repeated"):
        card.append({"extra": foreign, "stray": f"stray {place}", "repeated": right}[mistake])
        return Fix(place + 1, card[-1], None)
    card[at] = {"misspelt": f"{right}{place}", "wrong": foreign, "doubled": card[at - 1]}[mistake]
    return Fix(place + 1, card[at], right)


def fixes_for(cards):
    return find_fixes(Check(Deck.of(cards)))


@pytest.mark.parametrize("order", [3, 4, 5, 7, 8, 9])
@given(st.integers(0, 10**6), st.sampled_from(MISTAKES))
def test_any_one_mistake_is_located_and_mended(order, seed, mistake):
    cards, chance = shuffled_plane(order, seed), Random(seed)
    fix = spoil(cards, chance.randrange(len(cards)), mistake, chance)
    found = report(Deck.of(cards))
    assert found.fixes == [fix]
    assert found.findings[0].title.startswith(f"Card {fix.card}")
    assert faces(apply_fixes(Deck.of(cards), found.fixes)) == faces(shuffled_plane(order, seed))


@settings(max_examples=150)
@given(st.integers(0, 10**6), st.integers(0, 13), st.lists(st.sampled_from(MISTAKES), min_size=2, max_size=6))
def test_several_mistakes_in_a_box_that_is_short_of_cards(seed, lost, mistakes):
    cards, chance = shuffled_plane(7, seed)[lost:], Random(seed)
    places = chance.sample(range(len(cards)), len(mistakes))
    for place, mistake in zip(places, mistakes, strict=True):
        spoil(cards, place, mistake, chance)
    fixes = fixes_for(cards)
    assert len(fixes) == len(mistakes)
    assert faces(apply_fixes(Deck.of(cards), fixes)) == faces(shuffled_plane(7, seed)[lost:])


def test_two_typos_on_one_card_are_each_matched_to_their_symbol():
    cards = shuffled_plane(7)
    first, second = cards[3][:2]
    cards[3][:2] = first + "s", second.upper()
    assert set(fixes_for(cards)) == {Fix(4, first + "s", first), Fix(4, second.upper(), second)}


def test_a_symbol_with_two_names_gets_the_commoner_one():
    cards = shuffled_plane(7)[2:]
    name = cards[0][0]
    for card in [card for card in cards if name in card][:3]:
        card[card.index(name)] = "other"
    assert [(fix.remove, fix.add) for fix in fixes_for(cards)] == [("other", name)] * 3


def test_two_symbols_with_one_name_are_told_apart():
    cards = shuffled_plane(7)
    kept, lost = cards[0][:2]
    deck = Deck.of([kept if symbol == lost else symbol for symbol in card] for card in cards[1:])
    fixes = find_fixes(Check(deck))
    assert [(fix.remove, fix.add) for fix in fixes] == [(kept, placeholder(1))] * 7
    assert Check(apply_fixes(deck, fixes)).playable


def test_a_card_from_another_deck_is_dropped():
    assert [(fix.card, fix.drops_card) for fix in fixes_for([*shuffled_plane(5), list("uvwxyz")])] == [(32, True)]


def test_a_fix_that_is_one_of_two_says_so():
    cards = shuffled_plane(3)
    name = cards[0][0]
    holders = [card for card in cards if name in card]
    cards = [card for card in cards if card not in holders[2:]]
    cards[0][0] = "12345"
    assert [fix.certain for fix in fixes_for(cards)] == [False]


@given(st.lists(st.lists(st.sampled_from("abcdefghi"), min_size=1, max_size=4), min_size=1, max_size=9))
def test_fixes_for_any_deck_make_it_playable(cards):
    found = report(Deck.of(cards))
    mended = Check(apply_fixes(found.check.deck, found.fixes))
    assert (mended.playable, mended.repeats) == (found.tone != "error", [])


@pytest.mark.parametrize("left", [3, 10, 55])
def test_a_playable_deck_gets_no_fix(left):
    assert fixes_for(shuffled_plane(7)[:left]) == []
