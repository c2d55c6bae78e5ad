from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from setgui.chance import Chance
from setgui.errors import CancelledError, UserError
from setgui.progress import Progress
from setgui.set.card import DECK
from setgui.set.deal import deal, set_count_bounds
from setgui.set.sets import differences, find_sets, level_of


@pytest.mark.parametrize(
    ("call", "codes"),
    [
        ((12, 7), "1RSO 2GFS 2RSD 3PSD 3GOO 2ROS 1RSD 2RSO 3RSS 2GFD 1POS 1POD"),
        ((12, 7, 6), "1ROO 3RSD 1PSD 3RFS 1PSS 2GOD 2PSO 3GFO 1GSS 2RSD 3POO 3GSD"),
        ((12, 7, 13), "2RSO 2GOD 2POD 1POD 3GFS 1GSO 1PSD 3ROD 3RFD 2PFS 3PSO 1RFS"),
    ],
)
def test_a_shared_seed_keeps_its_deal(call, codes):
    assert " ".join(card.code for card in deal(*call)) == codes


def test_every_order_is_as_likely():
    orders = Counter(tuple(Chance(seed).shuffled("abcd")) for seed in range(12_000))
    assert len(orders) == 24
    assert sum((count - 500) ** 2 / 500 for count in orders.values()) < 49.7  # chi-squared, 23 degrees, p = 0.001


def test_deals_of_twelve_match_the_published_odds():
    hands = [deal(12, seed) for seed in range(20_000)]
    sets = Counter(len(find_sets(hand)) for hand in hands)
    assert sets[0] / len(hands) == pytest.approx(0.032302, abs=0.004)
    assert sets[6] / len(hands) == pytest.approx(0.0233, abs=0.004)
    assert sum(count * times for count, times in sets.items()) / len(hands) == pytest.approx(220 / 79, abs=0.03)
    assert {hand[0] for hand in hands} == set(DECK)


def test_fifteen_cards_rarely_hold_no_set():
    assert 2 <= sum(not find_sets(deal(15, seed)) for seed in range(30_000)) <= 23  # 0.036469% is 10.9


@pytest.mark.parametrize(("count", "sets"), [*((12, k) for k in range(15)), (3, 1), (9, 12), (20, 0), (81, 1080)])
def test_a_deal_can_have_a_chosen_number_of_sets(count, sets):
    hand = deal(count, 1, sets)
    assert (len(set(hand)), len(find_sets(hand))) == (count, sets)


@given(st.integers(1, 81), st.integers(0, 10**6))
def test_the_bounds_rule_out_no_real_deal(count, seed):
    least, most = set_count_bounds(count)
    assert least <= len(find_sets(deal(count, seed))) <= most


@pytest.mark.parametrize(
    ("count", "sets", "cause"),
    [(0, None, "1 to 81"), (82, None, "1 to 81"), (12, 15, "at most 14"), (21, 0, "at least 1"), (9, 11, "Found no")],
)
def test_an_impossible_deal_says_why(count, sets, cause):
    with pytest.raises(UserError, match=cause):
        deal(count, 1, sets)


def test_the_search_can_be_cancelled():
    progress = Progress(lambda *_: progress.cancel())
    with pytest.raises(CancelledError):
        deal(9, 1, 11, progress)


@pytest.mark.parametrize(("level", "counts"), [("easy", {1, 2}), ("medium", {3}), ("hard", {4})])
def test_every_set_is_of_the_chosen_level(level, counts):
    for seed in range(5):
        sets = find_sets(deal(12, seed, 6, level=level))
        assert len(sets) == 6
        assert {differences(first, second) for first, second, _ in sets} <= counts
        assert level_of(sets) == level
