"""Dealing from a shuffled deck, with a chosen number of sets and difficulty if wanted."""

from collections.abc import Sequence

from setgui.chance import Chance
from setgui.errors import UserError
from setgui.language import tr, trn
from setgui.progress import Progress
from setgui.set.card import DECK, Card
from setgui.set.sets import LEVELS, SETS_IN_THE_DECK, differences, find_sets, level_label, mean_sets, third

LARGEST_HAND_WITHOUT_A_SET = 20
# The most sets that 0 to 12 cards can hold.
_MOST_SETS = (0, 0, 0, 1, 1, 2, 3, 5, 8, 12, 12, 13, 14)
# The search is bounded in steps, not in time, so that a seed succeeds or fails alike on every machine.
_SHUFFLES = 400
_CLIMBS = 30
_SWAPS = 250


def deal(
    count: int, seed: int, sets: int | None = None, progress: Progress | None = None, level: str | None = None
) -> tuple[Card, ...]:
    """`count` cards off a deck shuffled by `seed`, holding exactly `sets` sets if that is given.

    With a `level`, every set is of that difficulty, and unless told they are as many as in an average deal.
    """
    if not 1 <= count <= len(DECK):
        raise UserError(tr("Cannot deal {count} cards: choose from 1 to {most}.", count=count, most=len(DECK)))
    chance = Chance(seed)
    average = round(mean_sets(count))
    if sets is None and not level:
        return tuple(chance.sample(DECK, count))
    if sets is None:
        sets = max(1, average)
    least, most = set_count_bounds(count)
    wanted = trn("{count} set", "{count} sets", sets)
    if not least <= sets <= most:
        bound = tr("at most {count}", count=most) if sets > most else tr("at least {count}", count=least)
        raise UserError(
            trn(
                "No deal of {count} card has {sets}: it has {bound}.",
                "No deal of {count} cards has {sets}: it has {bound}.",
                count,
                sets=wanted,
                bound=bound,
            )
        )
    progress = progress or Progress()
    # Plain reshuffling makes every fitting deal as likely; only rare counts, and levels, need the climb.
    if not level:
        for _ in range(_SHUFFLES):
            progress.check()
            if len(find_sets(hand := chance.sample(DECK, count))) == sets:
                return tuple(hand)
    for climb in range(_CLIMBS):
        progress.report(tr("Looking for {sets}", sets=wanted), climb / _CLIMBS)
        if found := _climb(chance.shuffled(DECK), count, sets, level, chance):
            return tuple(chance.shuffled(found))
    if level:
        raise UserError(
            trn(
                "Found no deal of {cards} cards with {count} {level} set and no other; there may be none. "
                "Try fewer cards or sets, or another difficulty.",
                "Found no deal of {cards} cards with {count} {level} sets and no other; there may be none. "
                "Try fewer cards or sets, or another difficulty.",
                sets,
                cards=count,
                level=level_label(level),
            )
        )
    raise UserError(
        tr(
            "Found no deal of {count} cards with {sets}; there may be none. "
            "Try another seed, or a count nearer the average of {average}.",
            count=count,
            sets=wanted,
            average=average,
        )
    )


def set_count_bounds(count: int) -> tuple[int, int]:
    """No `count` cards hold fewer or more sets than this. Not every number in between need occur."""
    rest = len(DECK) - count
    unmixed = unmixed_sets(count)
    least = max(count - LARGEST_HAND_WITHOUT_A_SET, unmixed - _most_sets(rest), 0)
    return least, min(_most_sets(count), unmixed - max(rest - LARGEST_HAND_WITHOUT_A_SET, 0))


def unmixed_sets(count: int) -> int:
    """The sets that lie wholly among `count` cards or wholly among the rest, which are as many whatever the cards."""
    return SETS_IN_THE_DECK - count * (len(DECK) - count) // 2


def _most_sets(count: int) -> int:
    return _MOST_SETS[count] if count < len(_MOST_SETS) else count * ((count - 1) // 2) // 3


def _climb(deck: Sequence[Card], count: int, wanted: int, level: str | None, chance: Chance) -> list[Card] | None:
    """Swap one card at a time for the undealt card that comes nearest to `wanted` sets, and none of another level."""
    hand: list[Card] = []
    rest = list(deck[count:])
    # For each card, the pairs in the hand whose third it is: in a set of the level, and in any other.
    completes, spoils = [0] * len(DECK), [0] * len(DECK)
    sets = others = 0

    def tally(card: Card, step: int) -> None:
        nonlocal sets, others
        for other in hand:
            fitting = not level or differences(card, other) in LEVELS[level]
            (completes if fitting else spoils)[third(card, other).index] += step
        sets += step * completes[card.index]
        others += step * spoils[card.index]

    for card in deck[:count]:
        tally(card, +1)
        hand.append(card)
    for _ in range(_SWAPS):
        if sets == wanted and not others:
            break
        rest.append(hand.pop(chance.below(count)))
        tally(rest[-1], -1)
        misses = [abs(sets + completes[card.index] - wanted) + spoils[card.index] for card in rest]
        nearest = min(misses)
        card = rest.pop(chance.choice([place for place, miss in enumerate(misses) if miss == nearest]))
        tally(card, +1)
        hand.append(card)
    return hand if sets == wanted and not others else None
