"""Photos for phones to send."""

from functools import cache

import numpy as np

from setgui.set.card import DECK
from setgui.set.deal import deal
from tests.pictures import encoded, photo

TABLE = deal(12, 1, sets=3)
LATER = (*TABLE[:9], *[card for card in DECK if card not in TABLE][:3])


@cache
def table_photo(cards=TABLE):
    return encoded(photo(cards), "JPEG", quality=90)


def portrait(number, kind="JPEG", **options):
    """A small picture, another for each number."""
    blocks = np.random.default_rng(number).integers(0, 255, (3, 4, 3), np.uint8)
    return encoded(blocks.repeat(40, 0).repeat(40, 1), kind, **options)
