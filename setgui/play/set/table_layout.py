"""Where a game's cards lie, and the key for each."""

from setgui.play.keyboards import KEYBOARDS
from setgui.play.set.modes.mode import Cards
from setgui.play.set.position import SetPosition
from setgui.set.card import Card
from setgui.set.layout import in_rows, usual_rows

ROWS = 3
_MOST_KEYED_COLUMNS = 8


def rows_of(position: SetPosition) -> list[Cards]:
    """A puzzle reads across, as it was given. A dealt table reads down, so that extra cards only add a column."""
    table = position.table
    if not position.mode.keeps_cards:
        return [table[row::ROWS] for row in range(min(ROWS, len(table)))]
    return [tuple(row) for row in in_rows(table, position.source.rows or usual_rows(len(table)))]


def keys_of(position: SetPosition, keyboard: str) -> dict[Card, str]:
    """The key that lies on the keyboard as the card does on the table. A puzzle too large for that has none.

    A mode that builds on the last claim keeps the first column of keys for that.
    """
    rows = rows_of(position)
    if position.mode.keeps_cards and (len(rows) > ROWS or any(len(row) > _MOST_KEYED_COLUMNS for row in rows)):
        return {}
    letters, above_first = KEYBOARDS[keyboard].rows, KEYBOARDS[keyboard].above_first
    first_column = [above_first, *(row[0] for row in letters)]
    keys = dict(zip(reversed(position.previous), reversed(first_column), strict=False))
    start = 1 if position.mode.builds_on_last else 0
    for cards, row in zip(rows, letters, strict=False):
        keys.update(zip(cards, row[start:], strict=False))
    return keys
