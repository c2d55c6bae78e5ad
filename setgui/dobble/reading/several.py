"""Telling when one text holds several decks."""

import re
from collections.abc import Sequence
from itertools import combinations

from setgui.dobble.deck import Deck
from setgui.dobble.planes import full_size

_BREAK = re.compile(r"\n(?:[-=# \t]*+\n)++|\n(?=\w[\w ]{0,40}+(?:=\s*+[\[{(]\s*+[\[{(]|:? *+\n))")
_MOST_PARTS = 12
_FEWEST_CARDS = 5


def parts(text: str) -> list[tuple[int, str]]:
    """The stretches between blank lines, titles and assignments that are long enough, each with its line number."""
    starts = [0]
    for found in _BREAK.finditer(text):
        starts.append(found.end())
        if len(starts) > 3 * _MOST_PARTS:
            return []
    stretches = [(start, text[start:end]) for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]
    return [
        (text.count("\n", 0, start) + 1, part)
        for start, part in stretches
        if max(part.count("\n") + 1, part.count("[")) >= _FEWEST_CARDS
    ][:_MOST_PARTS]


def are_separate(decks: Sequence[Deck]) -> bool:
    """Whether these are decks of their own, and not piles of one deck."""
    if len(decks) < 2 or min(map(len, decks)) < _FEWEST_CARDS:
        return False
    return all(
        first.per_card != second.per_card
        or first.holders.keys().isdisjoint(second.holders)
        or min(len(first), len(second)) >= full_size(first.per_card) - 2
        for first, second in combinations(decks, 2)
    )
