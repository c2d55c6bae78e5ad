"""A user's corrections, each from one reading to the next."""

from dataclasses import replace
from math import dist

from setgui.set.boards.picture.found import Found, Outline, Point, Reading
from setgui.set.boards.picture.order import reading_order
from setgui.set.card import DECK, Card


def set_card(reading: Reading, place: int, card: Card) -> Reading:
    """The card at `place` is this one, and no longer in doubt."""
    found = list(reading.found)
    found[place] = Found(card, found[place].outline)
    return replace(reading, found=tuple(found))


def remove_card(reading: Reading, place: int) -> Reading:
    return Reading(reading.preview, reading.found[:place] + reading.found[place + 1 :])


def outline_at(reading: Reading, point: Point) -> Outline:
    """How a card at this point would lie, going by the card nearest to it."""
    x, y = point
    if not reading.found:
        half = max(reading.preview.width, reading.preview.height) / 12
        return tuple((x + half * dx, y + half * dy / 1.5) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    nearest = min(reading.found, key=lambda found: dist(found.center, point))
    left, top = nearest.center
    return tuple((corner_x + x - left, corner_y + y - top) for corner_x, corner_y in nearest.outline)


def add_card(reading: Reading, point: Point) -> tuple[Reading, int]:
    """Adds the best guess at the card that lies at `point`, and gives its place in reading order."""
    from setgui.set.boards.picture.read import guess_card

    free = [card for card in DECK if card not in reading.cards]
    card, outline = guess_card(reading.preview, outline_at(reading, point), free)
    found = [*reading.found, Found(card, outline, "A guess: check it against the picture.")]
    order = reading_order([each.outline for each in found])
    return Reading(reading.preview, tuple(found[index] for index in order)), order.index(len(found) - 1)
