from collections import Counter

import numpy as np
import pytest
from numpy.random import PCG64

from setgui.errors import CancelledError
from setgui.progress import Progress
from setgui.set.card import DECK
from setgui.set.odds import figures
from setgui.set.odds.simulation import cards_of, deal_hands, simulate_deals, simulate_games
from setgui.set.sets import find_sets


def test_hands_hold_different_cards_and_each_card_is_as_likely_in_each_place():
    assert all(sorted(cards_of(hand)) == list(DECK) for hand in deal_hands(81, 20, PCG64(1)).T)
    for place in deal_hands(12, 81_000, PCG64(1)):
        _, counts = np.unique(place, return_counts=True)
        assert len(counts) == 81
        assert ((counts - 1000) ** 2 / 1000).sum() < 135  # chi-squared, at one chance in 10,000


@pytest.mark.parametrize("cards", [1, 3, 12, 21, 40, 41, 69, 81])
def test_sets_are_counted_as_the_solver_counts_them(cards):
    hands = [cards_of(hand) for hand in deal_hands(min(cards, 81 - cards), 40, PCG64(5)).T]
    if cards > 40:
        hands = [[card for card in DECK if card not in hand] for hand in hands]
    *_, odds = simulate_deals(cards, 40, 5, Progress())
    assert Counter(dict(enumerate(odds.counts))) == Counter(len(find_sets(hand)) for hand in hands)


def test_twelve_cards_give_the_published_figures():
    *_, odds = simulate_deals(12, 210_001, 1, Progress())
    assert odds.trials == 210_001
    assert odds.counts[0] / odds.trials == pytest.approx(0.032302, abs=0.0015)
    assert odds.counts[6] / odds.trials == pytest.approx(0.0233, abs=0.0015)
    assert odds.mean == pytest.approx(220 / 79, abs=0.012)
    assert figures.chance_of_no_set(12) == pytest.approx(0.032302, abs=1e-6)


def test_games_give_the_published_figures():
    *_, odds = simulate_games(12_000, 1, Progress())
    assert (odds.trials, odds.left[3]) == (12_000, 0)
    assert odds.left[0] / odds.trials == pytest.approx(0.012, abs=0.004)
    assert odds.left[6] / odds.trials == pytest.approx(0.468, abs=0.02)
    assert odds.stuck == pytest.approx(0.067, abs=0.003)
    for count, cards in odds.leftovers.items():
        assert (len(set(cards)), find_sets(cards)) == (count, [])
        assert all(sum(values) % 3 == 0 for values in zip(*(card.values for card in cards), strict=True))


def test_a_simulation_can_be_cancelled():
    progress = Progress()
    simulation = simulate_deals(12, figures.MOST_DEALS, 1, progress)
    next(simulation)
    progress.cancel()
    with pytest.raises(CancelledError):
        next(simulation)


@pytest.mark.parametrize(("share", "text"), [(0, "0%"), (0.032302, "3.23%"), (0.00036469, "0.0365%"), (1, "100%")])
def test_rare_shares_keep_their_digits(share, text):
    assert figures.percent(share) == text
