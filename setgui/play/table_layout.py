"""Where a game's cards lie, and the key for each."""

from math import ceil

from setgui.play.game import Game
from setgui.play.keyboards import KEYBOARDS
from setgui.play.modes.mode import Cards
from setgui.set.card import Card

ROWS = 3
MOST_KEYED = 21
_WIDEST_ROW = 9


def rows_of(game: Game) -> list[Cards]:
    """A puzzle reads across, as it was given. A dealt table reads down, so that extra cards only add a column."""
    table = game.table
    if not game.mode.keeps_cards:
        return [table[row::ROWS] for row in range(min(ROWS, len(table)))]
    width = min(max(ROWS, ceil(len(table) / ROWS)), _WIDEST_ROW)
    return [table[start : start + width] for start in range(0, len(table), width)]


def keys_of(game: Game, keyboard: str) -> dict[Card, str]:
    """The key that lies on the keyboard as the card does on the table. A large puzzle has too many rows for any."""
    if game.mode.keeps_cards and len(game.table) > MOST_KEYED:
        return {}
    letters = KEYBOARDS[keyboard]
    keys = {card: row[0] for card, row in zip(game.previous, letters, strict=False)}
    for cards, row in zip(rows_of(game), letters, strict=False):
        keys.update(zip(cards[: MOST_KEYED // ROWS], row[game.mode.carries :], strict=False))
    return keys
