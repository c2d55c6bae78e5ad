"""What makes a set, and finding every set among some cards."""

from collections.abc import Sequence
from functools import cache
from math import comb

from setgui.set.card import DECK, Card

Triple = tuple[Card, Card, Card]

SETS_IN_THE_DECK = 1080


def third(first: Card, second: Card) -> Card:
    """The one card that completes a set."""
    return DECK[_thirds(first.index)[second.index]]


def is_set(first: Card, second: Card, last: Card) -> bool:
    return first != second and third(first, second) == last


def differences(first: Card, second: Card) -> int:
    """In how many features two cards differ, and so the three cards of their set."""
    return sum(a != b for a, b in zip(first.values, second.values, strict=True))


def mean_sets(cards: int) -> float:
    """The average number of sets in a deal of this many cards.

    Any two cards are completed by just one of the other 79, so one triple in 79 is a set.
    """
    return comb(cards, 3) / 79


def find_sets(cards: Sequence[Card]) -> list[Triple]:
    """Every set among these different cards, once each, in board order."""
    indexes = bytes([card.index for card in cards])
    places = bytearray(256)  # an absent card gets place 0, which is never after a pair
    for place, index in enumerate(indexes):
        places[index] = place
    sets: list[Triple] = []
    for i, first in enumerate(cards):
        # Two table look-ups, done in C, give the place of the third card for every later partner.
        third_places = indexes[i + 1 :].translate(_thirds(first.index)).translate(places)
        sets += [(first, cards[j], cards[k]) for j, k in enumerate(third_places, i + 1) if k > j]
    return sets


@cache
def _thirds(index: int) -> bytes:
    """A translation table from a card's index to that of its third with card `index`.

    Three values are all alike or all unlike just when they sum to 0 modulo 3.
    """
    thirds = [0]
    for value in DECK[index].values:
        thirds = [3 * start + -(value + other) % 3 for start in thirds for other in range(3)]
    return bytes(thirds).ljust(256, b"\0")
