from cmath import rect
from itertools import combinations
from math import pi, radians
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from setgui.dobble.making.layout import Box, arrange
from setgui.dobble.making.paper import LARGEST_CARD, MOST_BLEED, PAPERS, SMALLEST_CARD, Sheet
from tests.pdfs import overlap

SIDES = st.floats(0.03, 30)


def corners(box, spot):
    signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
    turn = rect(spot.scale / 2, radians(spot.angle))
    return [complex(spot.x, spot.y) + turn * complex(x * box.width, y * box.height) for x, y in signs]


@settings(max_examples=40)
@given(
    st.lists(st.builds(Box, SIDES, SIDES, st.booleans()), min_size=1, max_size=20), st.integers(0, 999), st.booleans()
)
def test_boxes_of_any_proportions_neither_overlap_nor_leave_the_card(boxes, seed, square):
    (spots,) = arrange([boxes], [seed], "square" if square else "round")
    shapes = list(map(corners, boxes, spots))
    assert all(spot.scale > 0 for spot in spots)
    assert not any(overlap(*pair) for pair in combinations(shapes, 2))
    assert max(max(abs(c.real), abs(c.imag)) if square else abs(c) for shape in shapes for c in shape) <= 1 + 1e-9
    assert all(abs(spot.angle) <= 60.001 for box, spot in zip(boxes, spots, strict=True) if box.words)


def test_eight_square_pictures_fill_the_card_in_varied_sizes_and_angles():
    cards = arrange([[Box(1, 1)] * 8] * 57, range(57))
    assert mean(sum(spot.scale**2 for spot in card) / pi for card in cards) > 0.52
    for card in cards:
        assert 0.5 < min(spot.scale for spot in card) / max(spot.scale for spot in card) < 0.8
        assert len({round(spot.angle % 90) for spot in card}) > 2


def test_a_card_is_laid_out_the_same_whatever_others_go_with_it():
    card, other = [Box(2, 1)] * 6, [Box(1, 3)] * 6
    (alone,), (_, _, among, reseeded) = arrange([card], [7]), arrange([other, other[:3], card, card], [1, 2, 7, 8])
    assert alone == among != reseeded


@pytest.mark.parametrize("paper", PAPERS)
def test_six_retail_cards_fit_a_sheet(paper):
    assert Sheet(paper).capacity == 6


@given(st.sampled_from(list(PAPERS)), st.integers(SMALLEST_CARD, LARGEST_CARD), st.integers(0, MOST_BLEED))
def test_cards_and_their_bleed_keep_apart_and_off_the_papers_edge(paper, size, bleed):
    sheet, (width, height) = Sheet(paper, size=size, bleed=bleed), PAPERS[paper]
    centres = [sheet.centre(slot) for slot in range(sheet.capacity)]
    assert all(min(x, y, width - x, height - y) >= size / 2 + bleed + 5.99 for x, y in centres)
    apart = size + max(2 * bleed, 3) - 0.01
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) >= apart for a, b in combinations(centres, 2))
