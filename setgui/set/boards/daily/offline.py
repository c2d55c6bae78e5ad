"""Our own puzzle for any date.

Players compare times on it, so a date must give the same cards in every release. That is why it does not call
`deal`, whose search is free to improve.
"""

from datetime import date

from setgui.chance import Chance
from setgui.set.boards.board import Board, Origin
from setgui.set.card import DECK
from setgui.set.sets import find_sets


def offline_board(day: date) -> Board:
    """Twelve cards with exactly six sets. About one shuffle in 43 gives them."""
    chance = Chance(day.year * 10_000 + day.month * 100 + day.day)
    cards = chance.sample(DECK, 12)
    while len(find_sets(cards)) != 6:
        cards = chance.sample(DECK, 12)
    return Board(tuple(cards), f"offline-{day}", Origin("offline", day=str(day)))
