"""A quick way to find completions of a very short deck: lay its cards on the lines of a known plane.

Building the rest card by card meets countless dead ends when few cards are left. This finds completions at once,
but can never show that there is none.
"""

from collections.abc import Iterator

from setgui.chance import Chance
from setgui.dobble.bits import lowest, mask_of, members
from setgui.dobble.completion import Tick
from setgui.dobble.planes import plane

_TRIES = 24
_STEPS_A_CARD = 40


def completions(cards: list[int], order: int, tick: Tick) -> Iterator[list[int]]:
    """Some full decks that hold the cards, as masks of symbols. The same cards always give the same decks."""
    lines = [mask_of(line) for line in plane(order)]
    through = [0] * len(lines)
    for index, line in enumerate(plane(order)):
        for point in line:
            through[point] |= 1 << index
    chance = Chance(0)
    for _ in range(_TRIES):
        laid = _lay(cards, lines, through, chance, tick)
        if laid:
            symbol_at = _name_points(laid, lines, chance)
            yield [mask_of(symbol_at[point] for point in line) for line in plane(order)]


def _lay(cards: list[int], lines: list[int], through: list[int], chance: Chance, tick: Tick) -> dict[int, int] | None:
    """For each card a line, such that lines meet in one point just where their cards share one symbol."""
    steps = _STEPS_A_CARD * len(cards)

    def extend(laid: dict[int, int], choices: dict[int, int], placed: int) -> dict[int, int] | None:
        nonlocal steps
        if not choices:
            return laid
        card = min(choices, key=lambda card: choices[card].bit_count())
        for index in chance.shuffled(members(choices[card])):
            tick()
            steps -= 1
            if steps < 0:
                break
            line = lines[index]
            meetings = [(card & other, lowest(line & at)) for other, at in laid.items() if not card & other & placed]
            rest = {other: mask & ~(1 << index) for other, mask in choices.items() if other != card}
            for symbol, point in meetings:
                for other in rest:
                    rest[other] &= through[point] if other & symbol else ~through[point]
            if found := extend({**laid, card: line}, rest, placed | sum(symbol for symbol, _ in meetings)):
                return found
        return None

    return extend({}, dict.fromkeys(cards, (1 << len(lines)) - 1), 0)


def _name_points(laid: dict[int, int], lines: list[int], chance: Chance) -> dict[int, int]:
    """The symbol at each point. Where the cards leave a choice, it is made at random."""
    symbol_at = {lowest(laid[a] & laid[b]): lowest(a & b) for a in laid for b in laid if a < b}
    everything = (1 << len(lines)) - 1
    for card, line in (*laid.items(), (everything, everything)):
        symbols = members(card & ~mask_of(symbol_at.values()))
        points = chance.shuffled(members(line & ~mask_of(symbol_at)))
        symbol_at.update(zip(points, symbols, strict=True))
    return symbol_at
