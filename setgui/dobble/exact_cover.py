"""The exhaustive search for ways to complete a deck. Symbols are numbers here, and a card is a mask of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from setgui.dobble.bits import mask_of, members

Tick = Callable[[], None]  # called often; it raises to stop the search


@dataclass
class Partial:
    """Part of a full deck."""

    per_card: int
    cards: list[int]
    apart: list[int]  # for each symbol, the others that no card shows with it yet

    @classmethod
    def empty(cls, per_card: int, symbols: int) -> "Partial":
        everything = (1 << symbols) - 1
        return cls(per_card, [], [everything ^ (1 << symbol) for symbol in range(symbols)])

    @property
    def full(self) -> bool:
        return len(self.cards) == len(self.apart)

    def copy(self) -> "Partial":
        return Partial(self.per_card, self.cards.copy(), self.apart.copy())

    def add(self, card: int) -> None:
        self.cards.append(card)
        others = ~card
        for symbol in members(card):
            self.apart[symbol] &= others

    def settle(self, tick: Tick) -> bool:
        """Add every card that is forced; false if that shows that there is no completion.

        Two symbols that are still apart must get a card, whose other symbols are apart from both. When there are
        only just enough of those, they are the card.
        """
        apart, before = self.apart, -1
        while before != len(self.cards):
            before = len(self.cards)
            for first in range(len(apart)):
                tick()
                for second in members(apart[first] >> first << first):
                    room = apart[first] & apart[second]
                    if room.bit_count() > self.per_card - 2 or not apart[first] >> second & 1:
                        continue
                    card = room | 1 << first | 1 << second
                    if not self._fits(card):
                        return False
                    self.add(card)
        return True

    def tightest_pair(self, among: int = -1) -> tuple[int, int]:
        """Two symbols that still need a card and leave it few choices."""
        apart = self.apart
        first = min(
            (s for s in range(len(apart)) if among >> s & 1 and apart[s] & among), key=lambda s: apart[s].bit_count()
        )
        return first, min(members(apart[first] & among), key=lambda s: (apart[first] & apart[s]).bit_count())

    def cards_through(self, first: int, second: int, tick: Tick) -> Iterator[int]:
        """Every possible card with both symbols. Symbols on no card yet are all alike, so the lowest stand for all."""
        apart = self.apart
        unused = mask_of(s for s, others in enumerate(apart) if others.bit_count() == len(apart) - 1)

        def grow(card: int, room: int, unmet: list[int]) -> Iterator[int]:
            tick()
            wanted = self.per_card - card.bit_count()
            unmet = [other for other in unmet if not other & card]
            if not unmet:
                if (room & unused).bit_count() >= wanted:
                    yield card | mask_of(islice(members(room & unused), wanted))
            elif wanted and room.bit_count() >= wanted:
                for symbol in members(min((other & room for other in unmet), key=int.bit_count)):
                    yield from grow(card | 1 << symbol, room & apart[symbol], unmet)

        return grow(1 << first | 1 << second, apart[first] & apart[second], self.cards)

    def _fits(self, card: int) -> bool:
        return (
            card.bit_count() == self.per_card
            and all(card & ~self.apart[symbol] == 1 << symbol for symbol in members(card))
            and all(card & other for other in self.cards)
        )


def complete(start: Partial, tick: Tick, without: int = 0, named: int = -1) -> list[int] | None:
    """All the cards of one completion, or None if there is none.

    With `without`, no card may have just those symbols among the `named` ones.
    """
    if start.full:
        return start.cards

    def steps(partial: Partial, pair: tuple[int, int], banned: int) -> Iterator[Partial]:
        for card in partial.cards_through(*pair, tick):
            if not banned or card & named != banned:
                step = partial.copy()
                step.add(card)
                if step.settle(tick):
                    yield step

    # Two symbols are on one card only, so dealing first with two of the banned card settles the ban.
    stack = [steps(start, start.tightest_pair(without or -1), without)]
    while stack:
        step = next(stack[-1], None)
        if step is None:
            stack.pop()
        elif step.full:
            return step.cards
        else:
            stack.append(steps(step, step.tightest_pair(), 0))
    return None
