"""The keyboards that a player can choose from."""

from typing import NamedTuple


class Keyboard(NamedTuple):
    rows: tuple[str, str, str]  # the letter rows, from the left
    digits: str  # the row above them, as it types without Shift
    spare: str  # one at the right that no card has, for the fourth person to call with
    right: tuple[str, str, str]  # four keys of each row, for the right of two people in Dobble


USUAL_KEYBOARD = "QWERTY"
KEYBOARDS = {
    "QWERTY": Keyboard(("qwertyui", "asdfghjk", "zxcvbnm,"), "12345678", "p", ("uiop", "jkl;", "m,./")),
    "AZERTY": Keyboard(("azertyui", "qsdfghjk", "wxcvbn,;"), "&é\"'(-è_", "p", ("uiop", "jklm", ",;:!")),
    "QWERTZ": Keyboard(("qwertzui", "asdfghjk", "yxcvbnm,"), "12345678", "p", ("uiop", "jklö", "m,.-")),
    "Dvorak": Keyboard(("',.pyfgc", "aoeuidht", ";qjkxbmw"), "12345678", "l", ("gcrl", "htns", "mwvz")),
    "Colemak": Keyboard(("qwfpgjlu", "arstdhne", "zxcvbkm,"), "12345678", "o", ("luy;", "neio", "m,./")),
}
