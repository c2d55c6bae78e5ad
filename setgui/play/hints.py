"""Hints: what each step says, and how far they have got in a puzzle that is not being played."""

from collections.abc import Callable
from typing import NamedTuple

from setgui.play.modes.mode import Cards
from setgui.set.card import FEATURES
from setgui.set.sets import differences, find_sets
from setgui.wording import listed


class Hint(NamedTuple):
    cards: Cards
    headline: str
    detail: str = ""


def hint_for(claim: Cards, steps: int, noun: str = "set") -> Hint:
    """Each step shows a card, and teaches how to reason to the next."""
    shown, (first, second) = claim[:steps], claim[:2]
    headline = f"Hint {steps} of {len(claim)}: {shown[-1].words}"
    if steps == len(claim):
        return Hint(shown, headline, f"That is the whole {noun}.")
    if steps == 1:
        count = differences(first, second)
        features = ("one feature", "two features", "three features", "all four features")[count - 1]
        others = "the other two" if len(claim) == 3 else "its partner"
        return Hint(shown, headline, f"It differs from {others} in {features}.")
    if steps == 3:
        return Hint(shown, headline, "Which card would pair with it to need the same fifth card as the first two?")
    same = [feature.name for feature in FEATURES if first.word(feature) == second.word(feature)]
    other = [feature.name for feature in FEATURES if feature.name not in same]
    keeps = f"keeps their {listed(same)}, and " * bool(same)
    return Hint(shown, headline, f"The card that completes these two {keeps}differs from both in {listed(other)}.")


class PuzzleHints:
    """Goes through a puzzle's sets a card at a time, and then round again. An edited puzzle starts afresh."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[Cards, Hint], None]] = []
        self._given: dict[Cards, int] = {}

    def next(self, cards: Cards) -> Hint:
        hint = Hint((), "No three of these cards make a set")
        if sets := find_sets(cards):
            given = self._given.get(cards, 0)
            self._given[cards] = given + 1
            number, step = divmod(given % (3 * len(sets)), 3)
            hint = hint_for(sets[number], step + 1, f"of set {number + 1:,} of {len(sets):,}")
        for listener in self.listeners:
            listener(cards, hint)
        return hint
