"""The keyboards that a player can choose from, and the keys for calling and for the cards of Set."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from setgui.language import current, later
from setgui.play.set.mode import Cards
from setgui.play.set.position import SetPosition
from setgui.set.board_rows import cells_of, width_of
from setgui.set.card import Card


@dataclass(frozen=True)
class Keyboard:
    rows: tuple[str, str, str]  # the letter rows, from the left
    digits: str  # the row above them, as it types without Shift
    spare: str  # five at the right that no card has, for the fourth to the eighth person to call with
    right: tuple[str, str, str]  # four keys of each row, for the right of two people in Dobble


USUAL_KEYBOARD = "QWERTY"
KEYBOARDS = {
    "QWERTY": Keyboard(("qwertyui", "asdfghjk", "zxcvbnm,"), "12345678", "pl09o", ("uiop", "jkl;", "m,./")),
    "AZERTY": Keyboard(("azertyui", "qsdfghjk", "wxcvbn,;"), "&é\"'(-è_", "plmo!", ("uiop", "jklm", ",;:!")),
    "QWERTZ": Keyboard(("qwertzui", "asdfghjk", "yxcvbnm,"), "12345678", "pl09o", ("uiop", "jklö", "m,.-")),
    "Dvorak": Keyboard(("',.pyfgc", "aoeuidht", ";qjkxbmw"), "12345678", "ln09r", ("gcrl", "htns", "mwvz")),
    "Colemak": Keyboard(("qwfpgjlu", "arstdhne", "zxcvbkm,"), "12345678", "oi09y", ("luy;", "neio", "m,./")),
}
_LOCAL_KEYBOARDS = {
    **dict.fromkeys(("fr_FR", "fr_BE"), "AZERTY"),
    **dict.fromkeys(("de_DE", "de_AT", "de_CH", "fr_CH"), "QWERTZ"),
}


def likely_keyboard(country: str) -> str:
    """The keyboard of most people who use the current language in a country, such as `FR`."""
    return _LOCAL_KEYBOARDS.get(f"{current().code}_{country}", USUAL_KEYBOARD)


def call_keys(callers: Sequence[int], keyboard: str) -> dict[int, str]:
    """By player, the name of the key with which they call "Set!"."""
    named = later("Space"), later("Enter"), later("Backspace")
    return dict(zip(callers, (*named, *KEYBOARDS[keyboard].spare.upper()), strict=False))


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
    all_rows, height = (digits, *letters), len(rows) if mode.of_puzzle else max(mode.rows, len(rows))
    if mode.of_puzzle and (height > len(all_rows) or width_of(*layout) > len(digits)):
        in_order = "".join((*letters, digits))
        return dict(zip(position.table, in_order, strict=False)) if len(position.table) <= len(in_order) else {}
    keys = dict(zip(reversed(position.previous), (row[0] for row in reversed(all_rows)), strict=False))
    key_rows, start = all_rows if height > len(letters) else letters, 1 if mode.builds_on_last else 0
    for card, (row, column) in zip(chain(*rows), cells_of(*layout), strict=True):
        if start + column < len(key_rows[row]):
            keys[card] = key_rows[row][start + column]
    return keys
