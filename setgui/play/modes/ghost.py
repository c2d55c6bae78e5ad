from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from setgui.language import later, tr, trn
from setgui.play.set.mode import Cards, Fault, SetMode, labels
from setgui.set.card import FEATURES
from setgui.set.sets import third


class Ghost(SetMode):
    name = "ghost"
    title = later("Ghost")
    summary = later("Take three pairs whose third cards, the ghosts, would make a set.")
    example = "1RFO 1GFO 2RSO 2GSO 3ROO 3GOO"
    a_claim = later("A ghost set")
    no_claim = later("Not a ghost set")
    table_size = 10
    rows = 2
    claim_size = hint_steps = 6
    call_seconds = 9.0
    usual_claims = 2.7
    difficulty = 4.0

    def claims(self, table: Cards, previous: Cards) -> Sequence[Cards]:
        """Six cards fit when each feature's values sum to a multiple of 3: when the sums of two halves cancel."""
        halves = defaultdict(list)
        for places in combinations(range(len(table)), 3):
            a, b, c = (table[place].values for place in places)
            halves[tuple((x + y + z) % 3 for x, y, z in zip(a, b, c, strict=True))].append(places)
        sixes = [
            first + second
            for sums, firsts in halves.items()
            for second in halves.get(tuple(-value % 3 for value in sums), ())
            for first in firsts
            if first[-1] < second[0]
        ]
        return [self._paired(tuple(table[place] for place in places)) for places in sorted(sixes)]

    def _paired(self, cards: Cards) -> Cards:
        """Any pairing fits, but one may give the same ghost three times. Another pairing then gives a real set."""
        a, b, c, d, e, f = cards
        return (a, c, b, d, e, f) if third(a, b) == third(c, d) else cards

    def fault(self, cards: Cards, previous: Cards) -> Fault:
        sums = [sum(values) for values in zip(*(card.values for card in cards), strict=True)]
        broken = [feature for feature, total in zip(FEATURES, sums, strict=True) if total % 3]
        detail = tr(
            "However these are paired, two of the ghosts are alike in {features} and one is not.",
            features=labels(broken),
        )
        return self.broken_by(broken, detail)

    def finds_text(self, count: int) -> str:
        return trn("{count} ghost set", "{count} ghost sets", count)

    def why_right(self, claim: Cards) -> str:
        return tr("The third cards of its three pairs make a set.")

    def hint(self, claim: Cards, shown: int) -> str:
        ghosts = self.implied_cards(claim)
        if shown == 2:
            return tr("This pair's ghost is {card}.", card=ghosts[0].words)
        if shown == 4:
            return tr("With these two ghosts, the last pair's must be {card}.", card=ghosts[2].words)
        return tr("With its partner, its ghost is {card}.", card=ghosts[shown // 2].words)

    def implied_cards(self, claim: Cards) -> Cards:
        return tuple(third(*claim[place : place + 2]) for place in (0, 2, 4))
