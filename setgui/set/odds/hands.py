"""Many hands at once, in an array with a column for each hand and a row for each place in it.

A card is a byte with two bits for each feature, which hold 1, 2 or 3. Of two different values, the third is then their
exclusive or, so whole rows are worked on with the processor's quickest instructions.
"""

from collections.abc import Iterator

import numpy as np
from numpy.random import PCG64
from numpy.typing import NDArray

from setgui.set.card import DECK, Card

Hands = NDArray[np.uint8]

_BYTES = [sum((value + 1) << 2 * place for place, value in enumerate(card.values)) for card in DECK]
_LOW_BITS = 0b01010101


def deal_hands(cards: int, hands: int, bits: PCG64) -> Hands:
    """Random hands of this many cards. Only the generator's raw bits are used, which every numpy keeps the same."""
    draws = bits.random_raw((cards * hands + 1) // 2).view(np.uint32)[: cards * hands].reshape(cards, hands)
    indexes = np.empty((cards, hands), np.uint8)
    for place in reversed(range(cards)):
        # A draw picks among the cards not yet dealt, so the later draws step over the card that this one takes.
        indexes[place] = draws[place] % (len(DECK) - place)
        later = indexes[place + 1 :]
        later += (later >= indexes[place]).view(np.uint8)
    return np.array(_BYTES, np.uint8).take(indexes)


def set_marks(hands: Hands) -> Iterator[NDArray[np.bool_]]:
    """For each pair of places, a row for each later place that says in which hands the three are a set.

    Taken together, the rows are in the order of `itertools.combinations`.
    """
    for first in range(len(hands) - 2):
        unlike = hands[first] ^ hands[first + 1 : -1]
        differing = ((unlike | unlike >> 1) & _LOW_BITS) * 3  # both bits of each feature that differs
        for second, thirds in enumerate(unlike | (hands[first] & ~differing), first + 1):
            yield hands[second + 1 :] == thirds


def cards_of(hand: Hands) -> tuple[Card, ...]:
    return tuple(DECK[_BYTES.index(byte)] for byte in hand)
