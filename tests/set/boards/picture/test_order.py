import cmath
import math

from hypothesis import given
from hypothesis import strategies as st

from setgui.set.boards.picture.order import reading_order


@given(st.integers(1, 21), st.integers(1, 7), st.integers(-35, 35), st.booleans(), st.randoms(use_true_random=False))
def test_untidy_tilted_rows_are_read_left_to_right_from_the_top(count, columns, degrees, upright, chance):
    width, height = (2, 3) if upright else (3, 2)
    corners = [complex(x * width, y * height) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
    places = chance.sample(range(count), count)
    outlines = []
    for place in places:
        at = complex(place % columns * width, (place // columns + chance.uniform(-0.15, 0.15)) * height) * 1.2
        points = [(at + corner) * cmath.rect(1, math.radians(degrees)) for corner in corners]
        outlines.append(tuple((point.real, point.imag) for point in points))
    assert [places[index] for index in reading_order(outlines)] == list(range(count))
