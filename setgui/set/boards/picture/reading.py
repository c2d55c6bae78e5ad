"""What was read from a picture: the cards, where they lie and how far to trust each; and a user's corrections."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from math import dist

from setgui.set.card import Card

Point = tuple[float, float]
Outline = tuple[Point, ...]


@dataclass(frozen=True)
class PicturePreview:
    """A copy of the picture, upright and small enough to keep and to draw."""

    width: int
    height: int
    rgb: bytes = field(repr=False)  # three bytes a pixel, with no padding between rows


@dataclass(frozen=True)
class CardInPicture:
    """A card in a picture."""

    card: Card
    outline: Outline  # four corners, in the preview's pixels
    doubt: str = ""  # what may be wrong, as an untranslated sentence; empty when the card is sure
    replaced: bool = False  # put here after the picture was taken, so the picture shows another card

    @property
    def center(self) -> Point:
        xs, ys = zip(*self.outline, strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)


@dataclass(frozen=True)
class PictureReading:
    preview: PicturePreview
    found: tuple[CardInPicture, ...]  # in reading order
    doubt: str = ""  # why the cards may be too few or too many, as an untranslated sentence that may hold {count}
    taken: tuple[Outline, ...] = ()  # where cards lay that have since left the table
    hidden: tuple[Point, ...] = ()  # where a card may lie that could not be read

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(found.card for found in self.found)

    @property
    def unsure(self) -> tuple[Card, ...]:
        return tuple(found.card for found in self.found if found.doubt)

    @property
    def may_be_miscounted(self) -> bool:
        return bool(self.doubt or self.hidden)

    @property
    def repeated(self) -> tuple[Card, ...]:
        """Cards that appear more than once. The reader gives none, but a correction can."""
        return tuple(card for card, times in Counter(self.cards).items() if times > 1)


def set_card(reading: PictureReading, place: int, card: Card) -> PictureReading:
    """The card at `place` is this one, and no longer in doubt."""
    found = list(reading.found)
    found[place] = CardInPicture(card, found[place].outline)
    return replace(reading, found=tuple(found))


def remove_card(reading: PictureReading, place: int) -> PictureReading:
    return replace(reading, found=reading.found[:place] + reading.found[place + 1 :], doubt="")


def outline_at(reading: PictureReading, point: Point) -> Outline:
    """How a card at this point would lie, going by the card nearest to it."""
    x, y = point
    if not reading.found:
        half = max(reading.preview.width, reading.preview.height) / 12
        return tuple((x + half * dx, y + half * dy / 1.5) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    nearest = min(reading.found, key=lambda found: dist(found.center, point))
    left, top = nearest.center
    return tuple((corner_x + x - left, corner_y + y - top) for corner_x, corner_y in nearest.outline)
