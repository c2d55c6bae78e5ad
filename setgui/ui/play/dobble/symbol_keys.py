"""Keys for the symbols of a card, laid out on the keyboard as the symbols lie on the card."""

from collections.abc import Sequence
from math import ceil

from setgui.paint.dobble.faces import Face
from setgui.play.keyboards import KEYBOARDS

Rows = Sequence[str]  # three rows of keys, from the top

_HAND = 4  # keys in a row that are one hand's


def key_rows(keyboard: str, people: int, symbols: int) -> list[Rows]:
    """The keys of the first two people, one side of the keyboard each. A person alone gets more if cards need it."""
    keys = KEYBOARDS[keyboard]
    left = [row[:_HAND] for row in keys.rows]
    if people > 1:
        return [left, keys.right]
    return [keys.rows if symbols > len("".join(left)) else left]


def symbol_keys(face: Face, rows: Rows) -> dict[str, str]:
    """Each symbol's key. None has one if the keys are too few."""
    if not face or len(face) > len("".join(rows)):
        return {}
    count = ceil(len(face) / len(rows[0]))
    used = rows[1:2] if count == 1 else rows[:count]
    downward, length = sorted(face, key=lambda placed: placed.spot.y), ceil(len(face) / count)
    keys: dict[str, str] = {}
    for number, row in enumerate(used):
        line = sorted(downward[number * length : (number + 1) * length], key=lambda placed: placed.spot.x)
        keys.update(zip((placed.symbol for placed in line), row, strict=False))
    return keys
