"""The rules that a mode may change. As they stand here, they are those of the classic game."""

from collections.abc import Sequence
from typing import NamedTuple

from setgui.set.card import DECK, Card
from setgui.set.sets import find_sets
from setgui.set.verdict import judge, reason
from setgui.wording import listed

Cards = tuple[Card, ...]


class Fault(NamedTuple):
    """Why a claim is wrong."""

    headline: str
    detail: str
    features: tuple[str, ...] = ()  # the names of those that break it


class Mode:
    name = "classic"  # typed and stored, so it never changes
    title = "Classic"
    summary = "Take sets from the table until the 81 cards run out."
    noun = "set"
    deck = DECK
    table_size = 12
    claim_size = 3
    keeps_cards = False  # whether claimed cards stay on the table
    carries = False  # whether the last claim stays in play beside the table

    def claims(self, table: Cards, previous: Cards) -> Sequence[Cards]:
        """Every right claim, once each, with its cards in the order in which hints give them."""
        return find_sets(table)

    def fault(self, cards: Cards, previous: Cards) -> Fault:
        """Why these cards are not among the `claims`."""
        broken = judge(cards).broken
        names, reasons = tuple(feature.name for feature in broken), [reason(feature, cards) for feature in broken]
        return Fault(f"Not a set: {breaking(names)}", f"{'; '.join(reasons).capitalize()}.", names)

    def unseen(self, claim: Cards) -> Card | None:
        """A card that a right claim stands on without holding it."""
        return None


def breaking(features: Sequence[str]) -> str:
    return f"{listed(features)} break{'s' * (len(features) == 1)} it"
