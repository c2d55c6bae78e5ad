"""The keys with which several people at one keyboard call "Set!"."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from setgui.play.game import AnyGame
from setgui.play.keyboards import KEYBOARDS
from setgui.play.players import people

_NAMES = {
    Qt.Key.Key_Space: "Space",
    Qt.Key.Key_Return: "Enter",
    Qt.Key.Key_Enter: "Enter",
    Qt.Key.Key_Backspace: "Backspace",
}


def needs_calls(game: AnyGame) -> bool:
    return bool(game.position.call_seconds) and len(people(game.players)) > 1


def call_keys(game: AnyGame, keyboard: str) -> dict[int, str]:
    """The name of each person's key, by player. Empty where nobody has to call."""
    keys = "Space", "Enter", "Backspace", KEYBOARDS[keyboard].spare.upper()
    return dict(zip(people(game.players), keys, strict=False)) if needs_calls(game) else {}


def caller(event: QKeyEvent, game: AnyGame, keyboard: str) -> int | None:
    """The player whose key this is."""
    name = _NAMES.get(Qt.Key(event.key()), event.text().upper())
    return next((player for player, key in call_keys(game, keyboard).items() if key == name), None)
