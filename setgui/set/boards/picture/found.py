"""What was read from a picture: the cards, where they lie, and how far to trust each."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from setgui.set.card import Card

Point = tuple[float, float]
Outline = tuple[Point, ...]


@dataclass(frozen=True)
class Preview:
    """A copy of the picture, upright and small enough to keep and to draw."""

    width: int
    height: int
    rgb: bytes = field(repr=False)  # three bytes a pixel, with no padding between rows


@dataclass(frozen=True)
class Found:
    """A card in a picture."""

    card: Card
    outline: Outline  # four corners, in the preview's pixels
    doubt: str = ""  # what may be wrong, as a sentence; empty when the card is sure
    replaced: bool = False  # put here after the picture was taken, so the picture shows another card

    @property
    def center(self) -> Point:
        xs, ys = zip(*self.outline, strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)


@dataclass(frozen=True)
class Reading:
    preview: Preview
    found: tuple[Found, ...]  # in reading order
    doubt: str = ""  # why the cards may be too few or too many, as a sentence

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(found.card for found in self.found)

    @property
    def unsure(self) -> tuple[Card, ...]:
        return tuple(found.card for found in self.found if found.doubt)

    @property
    def repeated(self) -> tuple[Card, ...]:
        """Cards that appear more than once. The reader gives none, but a correction can."""
        return tuple(card for card, times in Counter(self.cards).items() if times > 1)
