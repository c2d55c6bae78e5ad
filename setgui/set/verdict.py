"""Why three cards are a set or are not, in plain words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from setgui.set.card import FEATURES, NUMBER, SHAPE, Card, Feature

Agreement = Literal["same", "different", "broken"]


@dataclass(frozen=True)
class SetCheck:
    is_set: bool
    sentence: str
    features: dict[Feature, Agreement]

    @property
    def broken(self) -> list[Feature]:
        return [feature for feature, agreement in self.features.items() if agreement == "broken"]


def judge(cards: Sequence[Card]) -> SetCheck:
    """The verdict on three cards."""
    by_variety: dict[int, Agreement] = {1: "same", 2: "broken", 3: "different"}
    features = {feature: by_variety[len({card.word(feature) for card in cards})] for feature in FEATURES}
    card, times = Counter(cards).most_common(1)[0]
    if times > 1:
        return SetCheck(False, f"Not a set: {card} is there more than once, and a set is three cards", features)
    if reasons := [reason(feature, cards) for feature in FEATURES if features[feature] == "broken"]:
        return SetCheck(False, f"Not a set: {'; '.join(reasons)}", features)
    return SetCheck(True, "A set: each feature is all the same or all different", features)


def reason(feature: Feature, cards: Sequence[Card]) -> str:
    """How a broken feature splits three cards into two and one."""
    (pair, _), (odd, _) = Counter(card.word(feature) for card in cards).most_common()
    if feature is NUMBER:
        return f"two cards have {pair} {'symbol' if pair == 'one' else 'symbols'} and one has {odd}"
    if feature is SHAPE:
        return f"two show {pair}s and one shows {odd}s"
    return f"two are {pair} and one is {odd}"
