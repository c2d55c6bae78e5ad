from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

from setgui.language import later, tr
from setgui.play.set.mode import Cards, Fault, SetMode
from setgui.set.larger_decks import FOUR_DECK


class Four(SetMode):
    name = "four"
    title = later("Four")
    summary = later("Take four of 256 cards, on which each feature is all the same, all different, or two and two.")
    example = "1RFD 2RFO 3YFS 4YFH"
    deck = FOUR_DECK
    table_size = 15
    grows_to_threes = True
    claim_size = hint_steps = 4
    call_seconds = 7.0
    usual_claims = 5.4
    difficulty = 3.0

    def claims(self, table: Cards, previous: Cards) -> Sequence[Cards]:
        """With two bits for each value, four cards fit just when both their pairs have the same exclusive or."""
        pairs = defaultdict(list)
        for first, second in combinations(range(len(table)), 2):
            pairs[table[first].index ^ table[second].index].append((first, second))
        fours = (one + other for alike in pairs.values() for one, other in combinations(alike, 2) if one[1] < other[0])
        return [tuple(table[place] for place in places) for places in sorted(fours)]

    def fault(self, cards: Cards, previous: Cards) -> Fault:
        features = cards[0].features
        splits = [sorted(Counter(card.word(feature) for card in cards).values()) for feature in features]
        broken = [feature for feature, split in zip(features, splits, strict=True) if split in ([1, 3], [1, 1, 2])]
        return self.broken_by(broken, tr("Each feature must be all the same, all different, or two and two."))

    def why_right(self, claim: Cards) -> str:
        return tr("Each feature is all the same, all different, or two and two.")

    def hint(self, claim: Cards, shown: int) -> str:
        if shown < len(claim) - 1:
            return tr("Any three cards are completed by just one other. Ask again for the next.")
        return tr("For each feature, find the value that makes these all the same, all different, or two and two.")
