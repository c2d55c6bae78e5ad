from itertools import groupby

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from setgui.paint.set.card_art import ASPECT, paint_card
from setgui.set.card import BY_CODE, DECK

pytestmark = pytest.mark.usefixtures("qapp")


def drawn(card, height, **options):
    image = QImage(round(ASPECT * height), height, QImage.Format.Format_RGB32)
    image.fill(0xFFFFFF)
    with QPainter(image) as painter:
        paint_card(painter, QRectF(image.rect()), card, pixel=1, **options)
    return image


@pytest.mark.parametrize("height", [20, 23, 28, 46, 117, 400])
@pytest.mark.parametrize("code", ["1RSD", "1RSO", "1RSS"])
def test_stripes_stay_stripes(code, height):
    image = drawn(BY_CODE[code], height)
    greens = [image.pixelColor(image.width() // 2, y).green() for y in range(height // 3, 2 * height // 3 + 1)]
    assert all(green < 60 or green > 230 for green in greens)
    assert len(list(groupby(green < 60 for green in greens))) >= 4


def test_all_cards_look_different_at_the_smallest_size():
    assert len({bytes(drawn(card, 20).constBits()) for card in DECK}) == 81


def test_the_color_cue_tells_colors_apart_without_hue():
    def band(code):
        image = drawn(BY_CODE[code], 60, color_cue=True)
        return tuple(image.pixelColor(x, y).lightness() > 200 for x in range(2, 16) for y in range(15, 45))

    assert len({band(code) for code in ("1RFD", "1GFD", "1PFD")}) == 3
