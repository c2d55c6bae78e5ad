"""Completing a very short deck by laying its cards on the lines of the plane that `planes` builds.

Building the rest card by card meets countless dead ends when few cards are left; this does not. Up to order 8
there is no other plane, so these are all the completions. Cards are masks of symbols, as in `exact_cover`.
"""

from collections.abc import Iterator
from itertools import count

from setgui.chance import Chance
from setgui.dobble.bits import lowest, mask_of, members
from setgui.dobble.exact_cover import Tick
from setgui.dobble.planes import plane

LAST_UNIQUE_ORDER = 8

_TRIES = 12
_STEPS_A_CARD = 40


class Embedding:
    def __init__(self, cards: list[int], order: int, tick: Tick) -> None:
        self._cards, self._tick = cards, tick
        self._plane = plane(order)
        self._lines = [mask_of(line) for line in self._plane]
        self._through = [0] * len(self._lines)
        for index, line in enumerate(self._plane):
            for point in line:
                self._through[point] |= 1 << index
        self._chance = Chance(0)

    def some(self) -> Iterator[list[int]]:
        """A few completions that are unlike each other, within a bounded effort."""
        for _ in range(_TRIES):
            if laid := next(self._layouts(iter(range(1, _STEPS_A_CARD * len(self._cards)))), None):
                yield self._completion(laid)

    def every(self) -> Iterator[list[int]]:
        """Every completion, but for the order of symbols that are on the same one card, or on none."""
        return map(self._completion, self._layouts(count(1)))

    def _layouts(self, steps: Iterator[int]) -> Iterator[dict[int, int]]:
        """For each card a line, such that lines meet in one point just where their cards share one symbol."""

        def extend(laid: dict[int, int], choices: dict[int, int], placed: int) -> Iterator[dict[int, int]]:
            if not choices:
                yield laid
                return
            card = min(choices, key=lambda card: choices[card].bit_count())
            for index in self._chance.shuffled(members(choices[card])):
                self._tick()
                if not next(steps, 0):
                    return
                line = self._lines[index]
                met = {card & other: lowest(line & at) for other, at in laid.items() if not card & other & placed}
                rest = {other: mask & ~(1 << index) for other, mask in choices.items() if other != card}
                for symbol, point in met.items():
                    through = self._through[point]
                    for other in rest:
                        rest[other] &= through if other & symbol else ~through
                yield from extend({**laid, card: line}, rest, placed | sum(met))

        # The plane looks the same from any four lines of which no three meet, so one choice of them stands for all.
        choices = dict.fromkeys(self._cards, (1 << len(self._lines)) - 1)
        for card, line in zip(_frame(self._cards), _frame(self._lines), strict=False):
            choices[card] = 1 << self._lines.index(line)
        return extend({}, choices, 0)

    def _completion(self, laid: dict[int, int]) -> list[int]:
        """Where the cards leave a choice of symbol for a point, it is made at random."""
        symbol_at = {lowest(laid[a] & laid[b]): lowest(a & b) for a in laid for b in laid if a < b}
        everything = (1 << len(self._lines)) - 1
        for card, line in (*laid.items(), (everything, everything)):
            symbols = members(card & ~mask_of(symbol_at.values()))
            points = self._chance.shuffled(members(line & ~mask_of(symbol_at)))
            symbol_at.update(zip(points, symbols, strict=True))
        return [mask_of(symbol_at[point] for point in line) for line in self._plane]


def _frame(cards: list[int]) -> list[int]:
    """Up to four cards of which no three share a symbol."""
    frame: list[int] = []
    shared = 0
    for card in cards:
        if len(frame) < 4 and not card & shared:
            shared |= sum(card & other for other in frame)
            frame.append(card)
    return frame
