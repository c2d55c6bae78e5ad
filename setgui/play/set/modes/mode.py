"""The rules and the wording that a mode may change. As they stand here, they are those of the classic game."""

from collections.abc import Sequence
from typing import NamedTuple

from setgui.set.card import DECK, FEATURES, Card
from setgui.set.sets import differences, find_sets
from setgui.set.verdict import judge, reason
from setgui.wording import listed

Cards = tuple[Card, ...]

_EFFORT_BY_DIFFERENCES = {1: 0.6, 2: 0.85, 3: 1.1, 4: 1.4}
_MOST_REASONS = 2  # that fit on the line under the table


class Fault(NamedTuple):
    """Why a claim is wrong."""

    headline: str
    detail: str
    features: tuple[str, ...] = ()  # the names of those that break it


class Mode:
    name = "classic"  # typed and stored, so it never changes
    title = "Classic"
    summary = "Take sets from the table until the 81 cards run out."
    example = "1RFD 2GSS 3POO"  # a right claim
    noun = "set"
    a_noun = "a set"
    deck = DECK
    table_size = 12
    rows = 3  # in which the table is dealt
    claim_size = 3
    call_seconds = 5.0  # to pick the cards, after calling "Set!"
    usual_claims = 2.3  # on a table
    difficulty = 1.0  # how long a usual claim takes to see, where Classic's takes 1
    keeps_cards = False  # whether claimed cards stay on the table
    builds_on_last = False  # whether the last claim stays in play beside the table
    face_down = False  # whether a card shows only while it is picked

    def claims(self, table: Cards, previous: Cards) -> Sequence[Cards]:
        """Every right claim, once each, with its cards in the order in which hints give them."""
        return find_sets(table)

    def fault(self, cards: Cards, previous: Cards) -> Fault:
        """Why these cards are not among the `claims`."""
        broken = judge(cards).broken
        names, reasons = tuple(feature.name for feature in broken), [reason(feature, cards) for feature in broken]
        if len(reasons) > _MOST_REASONS:
            reasons[_MOST_REASONS:] = ["and so on"]
        return Fault(f"Not a set: {breaking(names)}", f"{'; '.join(reasons).capitalize()}.", names)

    def why_right(self, claim: Cards) -> str:
        differing = differing_features(*claim[:2])
        if len(differing) == len(FEATURES):
            return "All four features differ."
        return f"They differ in {listed(differing)}, and are otherwise the same."

    def hint(self, claim: Cards, shown: int) -> str:
        """How to get from the first `shown` cards of a claim to the next."""
        differing = differing_features(*claim[:2])
        if shown == 1:
            return f"It differs from the other two in {feature_count(len(differing))}."
        same = [feature.name for feature in FEATURES if feature.name not in differing]
        keeps = f"keeps their {listed(same)}, and " if same else ""
        return f"The card that completes these two {keeps}differs from both in {listed(differing)}."

    def implied_cards(self, claim: Cards) -> Cards:
        """In a mode whose claims are pairs: the cards that would make those pairs into sets, to explain the claim."""
        return ()

    def rearranged(self, table: Cards) -> Cards:
        """The order of the table after a claim."""
        return table

    def effort(self, claim: Cards, claims_on_table: int) -> float:
        """How long a person takes to see this claim: longer if it has few others beside it, or differs in much."""
        scarcity: float = (self.usual_claims / claims_on_table) ** 0.5
        return self.difficulty * max(scarcity, 0.4) * _EFFORT_BY_DIFFERENCES[differences(*claim[:2])]


def links(cards: Cards, previous: Cards) -> int:
    """How many of these cards are from the last claim."""
    return sum(card in previous for card in cards)


def breaking(features: Sequence[str]) -> str:
    return f"{listed(features)} {'breaks' if len(features) == 1 else 'break'} it"


def feature_count(count: int) -> str:
    return ("one feature", "two features", "three features", "all four features")[count - 1]


def differing_features(first: Card, second: Card) -> list[str]:
    return [feature.name for feature in FEATURES if first.word(feature) != second.word(feature)]
