"""How many sets fresh deals hold."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import PCG64

from setgui.progress import Progress
from setgui.set.card import DECK
from setgui.set.deal import unmixed_sets
from setgui.set.odds.figures import check_deals
from setgui.set.odds.hands import deal_hands, set_marks
from setgui.set.sets import SETS_IN_THE_DECK

_BATCH = 20_000  # deals; few enough to stay in the processor's cache


class DealOdds(NamedTuple):
    cards: int
    counts: list[int]  # the deals with 0, 1, 2... sets, up to the most that were seen

    @property
    def trials(self) -> int:
        return sum(self.counts)

    @property
    def mean(self) -> float:
        return sum(sets * deals for sets, deals in enumerate(self.counts)) / self.trials


def simulate_deals(cards: int, trials: int, seed: int, progress: Progress) -> Iterator[DealOdds]:
    """The figures so far, after each batch of deals. Memory does not grow with `trials`."""
    check_deals(cards, trials)
    bits = PCG64(seed)
    # The sets among the undealt cards fix those among the dealt, so only the smaller part is looked at.
    size = min(cards, len(DECK) - cards)
    counts = np.zeros(SETS_IN_THE_DECK + 1, np.int64)
    for done in range(0, trials, _BATCH):
        progress.report(f"Dealt {done:,} of {trials:,}", done / trials)
        batch = min(_BATCH, trials - done)
        sets = np.zeros(batch, np.uint16)
        for marks in set_marks(deal_hands(size, batch, bits)):
            sets += marks.view(np.uint8).sum(axis=0, dtype=np.uint8)
        counts += np.bincount(sets if size == cards else unmixed_sets(cards) - sets, minlength=len(counts))
        yield DealOdds(cards, counts[: np.flatnonzero(counts)[-1] + 1].tolist())
