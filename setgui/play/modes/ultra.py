from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from setgui.language import later, tr, trn
from setgui.play.set.mode import Cards, Fault, SetMode, differing_features
from setgui.set.sets import differences, third


class Ultra(SetMode):
    name = "ultra"
    title = later("Ultra")
    summary = later("Take two pairs that the same fifth card completes. It need not be on the table.")
    example = "1RFO 3RFO 2GFO 2PFO"
    a_claim = later("An ultra set")
    no_claim = later("Not an ultra set")
    claim_size = hint_steps = 4
    call_seconds = 6.0
    usual_claims = 18.0
    difficulty = 1.5

    def claims(self, table: Cards, previous: Cards) -> Sequence[Cards]:
        """Each is one pair, then the other. Two pairs with the same third card never overlap."""
        completed_by = defaultdict(list)
        for pair in combinations(table, 2):
            completed_by[third(*pair)].append(pair)
        return [one + other for pairs in completed_by.values() for one, other in combinations(pairs, 2)]

    def fault(self, cards: Cards, previous: Cards) -> Fault:
        """Of the three ways to pair the cards, the nearest miss is most likely the one that was meant."""
        a, b, c, d = cards
        needs = [(third(a, b), third(c, d)), (third(a, c), third(b, d)), (third(a, d), third(b, c))]
        one, other = min(needs, key=lambda fifths: differences(*fifths))
        detail = tr("At best, one pair needs {one} and the other {other}.", one=one.words, other=other.words)
        return self.broken_by(differing_features(one, other), detail)

    def finds_text(self, count: int) -> str:
        return trn("{count} ultra set", "{count} ultra sets", count)

    def why_right(self, claim: Cards) -> str:
        return tr("Both pairs need the same fifth card: {card}.", card=third(*claim[:2]).words)

    def hint(self, claim: Cards, shown: int) -> str:
        if shown == 1:
            return trn(
                "It differs from its partner in {count} feature.",
                "It differs from its partner in {count} features.",
                differences(*claim[:2]),
            )
        if shown == 2:
            return tr("This pair needs {card}. Find another pair that does.", card=third(*claim[:2]).words)
        return tr("Which card would pair with it to need the same fifth card as the first two?")

    def implied_cards(self, claim: Cards) -> Cards:
        return (third(*claim[:2]),)
