"""Which pairs of cards share exactly one symbol. The same question of symbols is asked with the roles swapped."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import TypeVar

from setgui.dobble.bits import mask_of, members, overlap
from setgui.dobble.deck import Deck

T = TypeVar("T")


@dataclass(frozen=True)
class Pairs:
    """For each place, as bits: the others that it shares nothing with, and those that it shares too much with."""

    none: Sequence[int]
    many: Sequence[int]

    @cached_property
    def bad_count(self) -> int:
        return sum(map(int.bit_count, (*self.none, *self.many))) // 2

    def bad_with(self, place: int) -> int:
        return self.none[place] | self.many[place]

    def bad(self) -> Iterator[tuple[int, int]]:
        """The places of each bad pair, in order."""
        for place in range(len(self.none)):
            for step in members(self.bad_with(place) >> place):
                yield place, place + step


def card_pairs(deck: Deck) -> Pairs:
    return _pairs(deck.faces, deck.holders)


def symbol_pairs(deck: Deck) -> Pairs:
    """Places are those of the symbols in `deck.holders`."""
    place_of = {symbol: place for place, symbol in enumerate(deck.holders)}
    cards_of: list[list[int]] = [[] for _ in place_of]
    shown = {}
    for card, face in enumerate(deck.faces):
        places = [place_of[symbol] for symbol in face]
        shown[card] = mask_of(places)
        for place in places:
            cards_of[place].append(card)
    return _pairs(cards_of, shown)


def _pairs(groups: Sequence[Sequence[T]], holders: Mapping[T, int]) -> Pairs:
    everyone = (1 << len(groups)) - 1
    others = {item: mask.bit_count() - 1 for item, mask in holders.items()}
    most = max(others.values(), default=0)
    none, many = [], []
    for place, group in enumerate(groups):
        itself = 1 << place
        met = reduce(or_, map(holders.__getitem__, group), itself)
        none.append(everyone ^ met)
        # As many meetings as others met means that none was met twice, which spares most cards the slower pass.
        others_met = met.bit_count() - 1
        once_each = others_met == most * len(group) or others_met == sum(map(others.__getitem__, group))
        many.append(0 if once_each else overlap(map(holders.__getitem__, group))[1] & ~itself)
    return Pairs(none, many)
