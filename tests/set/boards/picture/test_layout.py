import cmath
import math

from hypothesis import given
from hypothesis import strategies as st

from setgui.set.boards.picture.layout import arrangement_of, reading_order
from setgui.set.boards.picture.reading import CardInPicture, PicturePreview, PictureReading
from setgui.set.card import DECK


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


def test_cards_marked_on_one_spot_still_get_places():
    spot = ((0, 0), (9, 0), (9, 9), (0, 9))
    reading = PictureReading(PicturePreview(9, 9, b""), (CardInPicture(DECK[0], spot), CardInPicture(DECK[1], spot)))
    assert arrangement_of(reading).cards == DECK[:2]
