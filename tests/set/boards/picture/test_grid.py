import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from setgui.set.boards.picture.candidates import Candidate
from setgui.set.boards.picture.grid import fit_grid


def card_at(middle, angle):
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    pose = np.column_stack([turn * (30, 60), middle])
    return Candidate(pose, 1, 1, np.eye(3), np.eye(6)[0], 0, np.array([4.8, 1.5]), np.zeros(3))


@given(st.integers(0, 11), st.floats(-3, 3), st.booleans(), st.integers(0, 1000))
def test_a_turned_and_untidy_grid_gives_the_place_of_its_gap(gap, angle, drawn, seed):
    rng = np.random.default_rng(seed)
    turn = card_at((0, 0), angle).pose[:, :2] / (30, 60)
    middles = [turn @ (160 * (place % 4), 105 * (place // 4)) for place in range(12)]
    cards = [card_at(middle + rng.uniform(-4, 4, 2), angle + np.pi * rng.integers(2)) for middle in middles]
    grid = fit_grid(cards[:gap] + cards[gap + 1 :], drawn)
    (cell,) = grid.gaps
    assert np.linalg.norm(grid.pose(cell)[:, 2] - middles[gap]) < 15


@given(st.lists(st.tuples(st.integers(0, 8), st.integers(0, 8), st.integers(0, 7)), max_size=15), st.booleans())
def test_cards_that_lie_anyhow_have_no_grid_or_a_cell_each(places, drawn):
    cards = [card_at((80 * x, 50 * y), turn * np.pi / 4) for x, y, turn in places]
    grid = fit_grid(cards, drawn)
    assert grid is None or 0.8 * len(cards) <= len(set(grid.cards.values())) == len(grid.cards)
