"""What is known exactly, and how much may be simulated."""

from math import comb, floor, log10

from setgui.errors import UserError
from setgui.language import later, localised, tr
from setgui.set.card import DECK
from setgui.set.deal import LARGEST_HAND_WITHOUT_A_SET
from setgui.set.sets import mean_sets

MOST_DEALS = 100_000_000
MOST_GAMES = 10_000_000
TABLE = 12  # cards on the table in a classic game

WHY_STUCK_MORE = later(
    "A table in play has no set about twice as often as a fresh deal, because players keep taking the sets away, so "
    "the cards that stay are those that fit together least."
)

# From the counts of Donald Knuth's program SETSET-ALL.
_NO_SET = {12: 2_284_535_476_080 / comb(81, 12), 15: 0.00036469}


def chance_of_no_set(cards: int) -> float | None:
    """The chance that a deal of this many cards has no set, or None if it is not known exactly."""
    if cards <= 4:  # too few to hold two sets
        return 1 - mean_sets(cards)
    return 0 if cards > LARGEST_HAND_WITHOUT_A_SET else _NO_SET.get(cards)


def check_deals(cards: int, trials: int) -> None:
    if not 1 <= cards <= len(DECK):
        raise UserError(tr("Cannot deal {count} cards: choose from 1 to {most}.", count=cards, most=len(DECK)))
    if not 1 <= trials <= MOST_DEALS:
        raise UserError(tr("Cannot deal {count} times: choose from 1 to {most} trials.", count=trials, most=MOST_DEALS))


def check_games(trials: int) -> None:
    if not 1 <= trials <= MOST_GAMES:
        raise UserError(tr("Cannot play {count} games: choose from 1 to {most} trials.", count=trials, most=MOST_GAMES))


def percent(share: float) -> str:
    """A share as a percentage, with enough digits that a rare event is not 0% and a nearly sure one not 100%."""
    if share in (0, 1):
        return localised(float(share), ".0%")
    digits = max(2, -floor(log10(min(share, 1 - share))))
    return localised(share, f".{digits}%")
