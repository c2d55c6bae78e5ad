"""The rules and the wording that a mode of Set may change. As they stand here, they are those of Classic."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from setgui.play.mode import Mode
from setgui.set.card import DECK, FEATURES, Card
from setgui.set.sets import differences, find_sets, judge, reason
from setgui.wording import listed

Cards = tuple[Card, ...]

_EFFORT_BY_DIFFERENCES = {1: 0.6, 2: 0.85, 3: 1.1, 4: 1.4}
_YOUNGER_WAIT = 3.0  # seconds in Classic: with it, the easy computer wins about as often as the medium one
_MOST_REASONS = 2  # that fit on the line under the table


@dataclass(frozen=True)
class Fault:
    """Why a claim is wrong."""

    headline: str
    detail: str
    features: tuple[str, ...] = ()  # the names of those that break it


class SetMode(Mode):
    game = "set"
    example: str  # a right claim
    noun = "set"
    plural = "sets"
    a_noun = "a set"
    deck = DECK  # a mode with other cards gives its own, of a subclass of `Card`
    table_size = 12
    rows = 3  # in which the table is dealt
    claim_size = hint_steps = 3
    penalty = 1
    call_seconds = 5.0
    usual_claims = 2.3  # on a table
    difficulty = 1.0  # how long a usual claim takes to see, where Classic's takes 1
    of_puzzle = False  # whether the cards are a puzzle's, and not dealt
    keeps_cards = False  # whether claimed cards stay on the table, until every claim on it is made
    builds_on_last = False  # whether the last claim stays in play beside the table
    face_down = False  # whether a card shows only while it is picked

    @cached_property
    def by_code(self) -> dict[str, Card]:
        return {card.code: card for card in self.deck}

    @property
    def younger_wait(self) -> float:
        return _YOUNGER_WAIT * self.difficulty

    @property
    def has_usual_sets(self) -> bool:
        """Whether a claim is three of the usual 81 cards."""
        return self.claim_size == 3 and len(self.deck) <= len(DECK)

    def cards_of(self, codes: str) -> Cards:
        return tuple(self.by_code[code] for code in codes.split())

    def grown(self, size: int) -> int:
        """The size to which a table is dealt up when it has no claim."""
        return size + 3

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
