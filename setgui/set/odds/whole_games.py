"""How whole classic games go when each set is taken at random from those on the table."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.random import PCG64
from numpy.typing import NDArray

from setgui.progress import Progress
from setgui.set.card import DECK, Card
from setgui.set.deal import LARGEST_HAND_WITHOUT_A_SET
from setgui.set.odds.figures import TABLE, check_games
from setgui.set.odds.hands import Hands, cards_of, deal_hands, set_marks

_BATCH = 5_000  # games
_LARGEST_TABLE = LARGEST_HAND_WITHOUT_A_SET + 1

Numbers = NDArray[np.int64]


class GameOdds(NamedTuple):
    left: dict[int, int]  # games, by the number of cards left over
    tables: Counter[int]  # tables of twelve cards, by the number of sets taken before
    stuck_tables: Counter[int]  # those of them with no set
    leftovers: dict[int, tuple[Card, ...]]  # the last cards of one game, for each number that was seen

    @property
    def trials(self) -> int:
        return sum(self.left.values())

    @property
    def stuck(self) -> float:
        return self.stuck_tables.total() / self.tables.total()


def simulate_games(trials: int, seed: int, progress: Progress) -> Iterator[GameOdds]:
    """The figures so far, after each batch of games. Memory does not grow with `trials`."""
    check_games(trials)
    bits = PCG64(seed)
    odds = GameOdds(dict.fromkeys(range(0, _LARGEST_TABLE, 3), 0), Counter(), Counter(), {})
    for done in range(0, trials, _BATCH):
        progress.report(f"Played {done:,} of {trials:,}", done / trials)
        odds = GameOdds(odds.left.copy(), odds.tables.copy(), odds.stuck_tables.copy(), odds.leftovers.copy())
        _play(deal_hands(len(DECK), min(_BATCH, trials - done), bits), bits, odds)
        yield odds


def _play(decks: Hands, bits: PCG64, odds: GameOdds) -> None:
    """Play every deck out, a set at a time in all of them together, and add what happens to `odds`.

    A deck starts with the cards on its table. Each set is moved to the front and cut off.
    """
    sizes = np.full(decks.shape[1], TABLE)
    for taken in range(len(DECK) // 3 + 1):
        going = np.zeros(len(sizes), bool)
        for size in range(0, min(_LARGEST_TABLE, len(decks)) + 1, 3):
            games = np.flatnonzero(sizes == size)
            if not len(games):
                continue
            choices = _random_sets(decks[:size].take(games, axis=1), bits)
            found, stuck = games[choices >= 0], games[choices < 0]
            if size == TABLE:
                odds.tables[taken] += len(games)
                odds.stuck_tables[taken] += len(stuck)
            if size < len(decks):
                sizes[stuck] += 3  # so they come up again in this loop
            elif len(stuck):
                odds.left[size] += len(stuck)
                odds.leftovers[size] = cards_of(decks[:, stuck[0]])
            if len(found):
                for front, places in enumerate(_triples(size)[choices[choices >= 0]].T):
                    decks[places, found], decks[front, found] = decks[front, found], decks[places, found]
                going[found] = True
        decks = decks[3:].compress(going, axis=1)
        sizes = np.minimum(np.maximum(sizes[going] - 3, TABLE), len(decks))


def _random_sets(tables: Hands, bits: PCG64) -> Numbers:
    """For each table, the place in `_triples` of one of its sets, each as likely; or -1 if it has none."""
    size, count = tables.shape
    best = np.full(count, -1)
    if size < 3:
        return best
    marks = np.concatenate(list(set_marks(tables)))
    triples, games = np.divmod(np.flatnonzero(marks), count)
    # Each set draws a lot that carries its place in the last digits, and a table's highest lot wins.
    lots = (bits.random_raw(len(games)) >> 32).astype(np.int64) * len(marks) + triples
    np.maximum.at(best, games, lots)
    return np.where(best < 0, -1, best % len(marks))


@cache
def _triples(size: int) -> Numbers:
    return np.array(list(combinations(range(size), 3)))
