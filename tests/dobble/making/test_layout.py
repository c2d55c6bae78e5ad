from cmath import rect
from dataclasses import astuple
from itertools import combinations
from math import pi, radians
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from setgui.dobble.making.layout import Box, arrange
from setgui.dobble.making.paper import MOST_BLEED, SMALLEST_CARD, Sheet, largest_card
from setgui.paper_sizes import PAPERS
from tests.pdfs import overlap

SIDES = st.floats(0.03, 30)
SHAPES = st.sampled_from(["round", "square", "hexagon"])


def reach(point, shape):
    """The size of the smallest card of that shape around the origin that holds the point, as its inner radius."""
    sides = {"square": (0, 90), "hexagon": (30, 90, 150)}.get(shape)
    return max(abs((point * rect(1, radians(-side))).real) for side in sides) if sides else abs(point)


def corners(box, spot):
    signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
    turn = rect(spot.scale / 2, radians(spot.angle))
    return [complex(spot.x, spot.y) + turn * complex(x * box.width, y * box.height) for x, y in signs]


@settings(max_examples=40)
@given(
    st.lists(st.builds(Box, SIDES, SIDES, st.booleans(), st.just(False)), min_size=1, max_size=20),
    st.integers(0, 999),
    SHAPES,
    st.booleans(),
)
def test_boxes_of_any_proportions_neither_overlap_nor_leave_the_card(boxes, seed, outline, upright):
    (spots,) = arrange([boxes], [seed], outline, upright=upright)
    shapes = list(map(corners, boxes, spots))
    assert all(spot.scale > 0 for spot in spots)
    assert not any(overlap(*pair) for pair in combinations(shapes, 2))
    assert max(reach(c, outline) for shape in shapes for c in shape) <= 1 + 1e-9
    assert all(abs(spot.angle) <= 60.001 for box, spot in zip(boxes, spots, strict=True) if box.words)
    assert not (upright and any(spot.angle for spot in spots))


@pytest.mark.parametrize("shape", ["square", "hexagon"])
def test_a_very_thin_box_is_not_pressed_over_a_straight_side(shape):
    cards = arrange([[Box(0.03, 30), Box(30, 0.03), Box(1, 1)] * 6] * 10, range(10), shape, upright=True)
    assert all(spot.scale > 0 for card in cards for spot in card)


def test_eight_square_pictures_fill_the_card_in_varied_sizes_and_angles():
    cards = arrange([[Box(1, 1)] * 8] * 57, range(57))
    assert mean(sum(spot.scale**2 for spot in card) / pi for card in cards) > 0.52
    for card in cards:
        assert 0.5 < min(spot.scale for spot in card) / max(spot.scale for spot in card) < 0.8
        assert len({round(spot.angle % 90) for spot in card}) > 2


@pytest.mark.parametrize("shape", ["round", "square", "hexagon"])
def test_discs_come_out_larger_than_squares_and_still_touch_nothing(shape):
    disc, word = Box(1, 1, disc=True), Box(2, 0.6, words=True)
    squares, discs = (arrange([[box] * 8] * 5, range(5), shape) for box in (Box(1, 1), disc))
    assert mean(spot.scale for card in discs for spot in card) > 1.08 * mean(
        spot.scale for card in squares for spot in card
    )
    boxes = [disc] * 5 + [word] * 3
    for spots in arrange([boxes] * 8, range(8), shape):
        rims = [
            [complex(spot.x, spot.y) + rect(spot.scale / 2, radians(step)) for step in range(0, 360, 5)]
            for spot in spots[:5]
        ]
        assert max(reach(point, shape) for rim in rims for point in rim) <= 1 + 1e-9
        assert all(abs(complex(a.x - b.x, a.y - b.y)) > (a.scale + b.scale) / 2 for a, b in combinations(spots[:5], 2))
        for spot in spots[5:]:
            turn = rect(spot.scale, radians(spot.angle))
            seen = [(point - complex(spot.x, spot.y)) / turn for rim in rims for point in rim]
            assert not any(abs(point.real) < 1 and abs(point.imag) < 0.3 for point in seen)


def test_a_card_is_laid_out_the_same_whatever_others_go_with_it():
    card, other = [Box(2, 1)] * 6, [Box(1, 3)] * 6
    (alone,), (_, _, among, reseeded) = arrange([card], [7]), arrange([other, other[:3], card, card], [1, 2, 7, 8])
    assert alone == among != reseeded


@pytest.mark.parametrize("paper", PAPERS)
def test_six_retail_cards_fit_a_sheet(paper):
    assert Sheet(paper).capacity == 6


@settings(max_examples=60)
@given(st.sampled_from(list(PAPERS)), SHAPES, st.integers(SMALLEST_CARD, 200), st.integers(0, MOST_BLEED))
def test_cards_keep_off_the_papers_edge_and_either_share_a_cut_or_leave_room(paper, shape, size, bleed):
    size = min(size, largest_card(shape))
    sheet, (width, height) = Sheet(paper, shape, size, bleed), PAPERS[paper]
    centres = [complex(*sheet.centre(slot)) for slot in range(sheet.capacity)]
    across, down = (side / 2 + 5.99 for side in sheet.extent(bleed))
    assert all(across <= at.real <= width - across and down <= at.imag <= height - down for at in centres)
    apart = size if shape == "hexagon" or (shape, bleed) == ("square", 0) else size + max(2 * bleed, 3)
    for at in centres[: len(centres) - 1]:
        assert min(reach(other - at, shape) for other in centres if other != at) == pytest.approx(apart)


def test_a_card_keeps_the_layout_that_earlier_releases_printed():
    (spots,) = arrange([[Box(2, 1, words=True), Box(1, 1), Box(1, 3)]], [7])
    expected = [(-0.07, -0.353, -11.191, 0.703), (0.673, 0.154, 73.944, 0.45), (-0.137, 0.545, -75.907, 0.423)]
    assert [astuple(spot) for spot in spots] == [pytest.approx(spot, abs=0.01) for spot in expected]
