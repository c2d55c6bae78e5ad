"""Our own puzzle for any date.

Players compare times on it, so a date must give the same cards in every release. That is why it does not call
`deal`, whose search is free to improve.
"""

from datetime import date

from setgui.chance import Chance
from setgui.set.boards.board import DAILY_CARDS, Board, Origin, could_be_daily
from setgui.set.card import DECK


def offline_board(day: date) -> Board:
    """Twelve cards with exactly six sets. About one shuffle in 43 gives them."""
    chance = Chance(day.year * 10_000 + day.month * 100 + day.day)
    cards = chance.sample(DECK, DAILY_CARDS)
    while not could_be_daily(cards):
        cards = chance.sample(DECK, DAILY_CARDS)
    return Board(tuple(cards), f"offline-{day}", Origin("offline", day=str(day)))
