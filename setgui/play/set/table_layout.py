"""Where a game's cards lie, and the key for each."""

from itertools import chain

from setgui.play.keyboards import KEYBOARDS
from setgui.play.set.modes.mode import Cards
from setgui.play.set.position import SetPosition
from setgui.set.board_rows import cells_of, in_rows, usual_rows, width_of
from setgui.set.card import Card


def rows_of(position: SetPosition) -> list[Cards]:
    """A puzzle reads across, as it was given. A dealt table reads down, so that extra cards only add a column."""
    table, rows = position.table, position.mode.rows
    if not position.mode.keeps_cards:
        return [table[row::rows] for row in range(min(rows, len(table)))]
    return [tuple(row) for row in in_rows(table, position.source.rows or usual_rows(len(table)))]


def folded(rows: list[Cards], columns: int) -> list[Cards]:
    """Three rows cut to this many columns, with the rest in a fourth above them if they fit there.

    The other cards keep their keys, and the new row gets the digits.
    """
    rest = tuple(card for row in rows for card in row[columns:])
    return [rest, *(row[:columns] for row in rows)] if len(rows) == 3 and 0 < len(rest) <= columns else rows


def keys_of(position: SetPosition, rows: list[Cards], keyboard: str) -> dict[Card, str]:
    """The key that lies on the keyboard as the card does on the table. Four rows start on the digits.

    A mode that builds on the last claim keeps the first column of keys for that. A puzzle too tall or too wide for the
    keyboard takes the keys in reading order, and one with more cards than there are keys has none.
    """
    letters, digits = KEYBOARDS[keyboard].rows, KEYBOARDS[keyboard].digits
    mode, layout = position.mode, (tuple(map(len, rows)), position.source.columns)
    all_rows, height = (digits, *letters), len(rows) if mode.keeps_cards else max(mode.rows, len(rows))
    if mode.keeps_cards and (height > len(all_rows) or width_of(*layout) > len(digits)):
        in_order = "".join((*letters, digits))
        return dict(zip(position.table, in_order, strict=False)) if len(position.table) <= len(in_order) else {}
    keys = dict(zip(reversed(position.previous), (row[0] for row in reversed(all_rows)), strict=False))
    key_rows, start = all_rows if height > len(letters) else letters, 1 if mode.builds_on_last else 0
    for card, (row, column) in zip(chain(*rows), cells_of(*layout), strict=True):
        if start + column < len(key_rows[row]):
            keys[card] = key_rows[row][start + column]
    return keys
