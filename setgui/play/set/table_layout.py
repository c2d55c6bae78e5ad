"""Where a game's cards lie, and the key for each."""

from setgui.play.keyboards import KEYBOARDS
from setgui.play.set.modes.mode import Cards
from setgui.play.set.position import SetPosition
from setgui.set.card import Card
from setgui.set.layout import in_rows, usual_rows


def rows_of(position: SetPosition) -> list[Cards]:
    """A puzzle reads across, as it was given. A dealt table reads down, so that extra cards only add a column."""
    table, rows = position.table, position.mode.rows
    if not position.mode.keeps_cards:
        return [table[row::rows] for row in range(min(rows, len(table)))]
    return [tuple(row) for row in in_rows(table, position.source.rows or usual_rows(len(table)))]


def keys_of(position: SetPosition, keyboard: str) -> dict[Card, str]:
    """The key that lies on the keyboard as the card does on the table. Four rows start on the digits.

    A mode that builds on the last claim keeps the first column of keys for that. A puzzle too tall or too wide for the
    keyboard takes the keys in reading order, and one with more cards than there are keys has none.
    """
    rows, letters, digits = rows_of(position), KEYBOARDS[keyboard].rows, KEYBOARDS[keyboard].digits
    all_rows = digits, *letters
    if position.mode.keeps_cards and (len(rows) > len(all_rows) or any(len(row) > len(digits) for row in rows)):
        in_order = "".join((*letters, digits))
        return dict(zip(position.table, in_order, strict=False)) if len(position.table) <= len(in_order) else {}
    keys = dict(zip(reversed(position.previous), (row[0] for row in reversed(all_rows)), strict=False))
    start = 1 if position.mode.builds_on_last else 0
    height = len(rows) if position.mode.keeps_cards else position.mode.rows
    for cards, row in zip(rows, all_rows if height > len(letters) else letters, strict=False):
        keys.update(zip(cards, row[start:], strict=False))
    return keys
