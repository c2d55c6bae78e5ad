from hypothesis import given
from hypothesis import strategies as st

from setgui.paint.grid import fit_grid


@given(st.integers(1, 81), st.integers(200, 2000), st.integers(200, 2000), st.sampled_from([0.64, 1, 1.55]))
def test_the_grid_fits_and_no_other_shows_larger_cards(count, width, height, aspect):
    grid = fit_grid(count, width, height, aspect=aspect, gap=4, caption=6)
    assert grid.columns * grid.rows >= count
    assert grid.width <= width + 1e-6
    assert grid.height <= height + 1e-6
    others = [fit_grid(count, width, height, aspect=aspect, gap=4, caption=6, columns=n) for n in range(1, count + 1)]
    assert grid.card_width == max(other.card_width for other in others)


def test_with_no_height_cards_flow_into_rows():
    grid = fit_grid(12, 450, gap=10, caption=20, widest=100)
    assert (grid.columns, grid.rows, grid.card_width, grid.height) == (4, 3, 100, 380)
    assert grid.corner(1, 2) == (220, 130)
