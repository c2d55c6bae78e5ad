"""Simulates fresh deals, and whole classic games in which each set is taken at random from those on the table.

Many hands are worked on at once, in an array with a column for each hand and a row for each place in it. A card is a
byte with two bits for each feature, which hold 1, 2 or 3. Of two different values, the third is then their exclusive
or, so whole rows are worked on with the processor's quickest instructions.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np
from numpy.random import PCG64
from numpy.typing import NDArray

from setgui.language import tr
from setgui.progress import Progress
from setgui.set.card import DECK, Card
from setgui.set.deal import LARGEST_HAND_WITHOUT_A_SET, unmixed_sets
from setgui.set.odds.figures import TABLE, check_deals, check_games
from setgui.set.sets import SETS_IN_THE_DECK

_DEALS_AT_ONCE = 20_000  # few enough to stay in the processor's cache

_GAMES_AT_ONCE = 5_000
_LARGEST_TABLE = LARGEST_HAND_WITHOUT_A_SET + 1

Numbers = NDArray[np.int64]

Hands = NDArray[np.uint8]

_BYTES = [sum((value + 1) << 2 * place for place, value in enumerate(card.values)) for card in DECK]
_LOW_BITS = 0b01010101


@dataclass(frozen=True)
class DealOdds:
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
    for done in range(0, trials, _DEALS_AT_ONCE):
        progress.report(tr("Dealt {done} of {trials}", done=done, trials=trials), done / trials)
        batch = min(_DEALS_AT_ONCE, trials - done)
        sets = np.zeros(batch, np.uint16)
        for marks in set_marks(deal_hands(size, batch, bits)):
            sets += marks.view(np.uint8).sum(axis=0, dtype=np.uint8)
        counts += np.bincount(sets if size == cards else unmixed_sets(cards) - sets, minlength=len(counts))
        yield DealOdds(cards, counts[: np.flatnonzero(counts)[-1] + 1].tolist())


@dataclass(frozen=True)
class GameOdds:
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
    for done in range(0, trials, _GAMES_AT_ONCE):
        progress.report(tr("Played {done} of {trials}", done=done, trials=trials), done / trials)
        odds = GameOdds(odds.left.copy(), odds.tables.copy(), odds.stuck_tables.copy(), odds.leftovers.copy())
        _play(deal_hands(len(DECK), min(_GAMES_AT_ONCE, trials - done), bits), bits, odds)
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


def deal_hands(cards: int, hands: int, bits: PCG64) -> Hands:
    """Random hands of this many cards. Only the generator's raw bits are used, which every numpy keeps the same."""
    draws = bits.random_raw((cards * hands + 1) // 2).view(np.uint32)[: cards * hands].reshape(cards, hands)
    indexes = np.empty((cards, hands), np.uint8)
    for place in reversed(range(cards)):
        # A draw picks among the cards not yet dealt, so the later draws step over the card that this one takes.
        indexes[place] = draws[place] % (len(DECK) - place)
        later = indexes[place + 1 :]
        later += (later >= indexes[place]).view(np.uint8)
    return np.array(_BYTES, np.uint8).take(indexes)


def set_marks(hands: Hands) -> Iterator[NDArray[np.bool_]]:
    """For each pair of places, a row for each later place that says in which hands the three are a set.

    Taken together, the rows are in the order of `itertools.combinations`.
    """
    for first in range(len(hands) - 2):
        unlike = hands[first] ^ hands[first + 1 : -1]
        differing = ((unlike | unlike >> 1) & _LOW_BITS) * 3  # both bits of each feature that differs
        for second, thirds in enumerate(unlike | (hands[first] & ~differing), first + 1):
            yield hands[second + 1 :] == thirds


def cards_of(hand: Hands) -> tuple[Card, ...]:
    return tuple(DECK[_BYTES.index(byte)] for byte in hand)
