import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from setgui.dobble.making.cropping import cropped
from setgui.dobble.making.symbols import Crop
from setgui.files.stored_picture import StoredPicture


def halves():
    """A photo that is red on the left and blue on the right."""
    photo, data = Image.new("RGB", (400, 200), "red"), io.BytesIO()
    photo.paste("blue", (200, 0, 400, 200))
    photo.save(data, "PNG")
    return StoredPicture.of(data.getvalue())


def test_a_round_crop_shows_the_chosen_part_and_has_clear_corners():
    part = Image.open(io.BytesIO(cropped(Crop(halves(), x=0.9, zoom=2)).data))
    assert part.width == part.height
    assert part.getpixel((10, part.height // 2)) == (0, 0, 255, 255)
    assert part.getpixel((5, 5))[3] == 0


def test_a_square_crop_has_its_corners():
    part = Image.open(io.BytesIO(cropped(Crop(halves(), x=0, round=False)).data))
    assert part.getpixel((0, 0)) == pytest.approx((255, 0, 0), abs=3)


@settings(max_examples=50, derandomize=True)
@given(st.floats(-2, 2), st.floats(-2, 2), st.floats(0, 50), st.integers(1, 1000), st.integers(1, 1000))
def test_a_crop_stays_inside_its_photo(x, y, zoom, width, height):
    left, top, side = Crop(StoredPicture.of(b""), x, y, zoom).square(width, height)
    assert 0 <= left < left + side <= width + 1e-6
    assert 0 <= top < top + side <= height + 1e-6
