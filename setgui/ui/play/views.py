"""What each kind of game supplies to the shared game page and review."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from setgui.play.game import AnyGame
from setgui.play.keyboards import USUAL_KEYBOARD
from setgui.play.position import Claim, Find

PLAYER_COLORS = ("#2f74f0", "#d9560b", "#a04fe0", "#0b968b")  # each readable on light and dark, and under white text

_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def typed_key(event: QKeyEvent) -> str:
    """The letter that was typed, or nothing if it was part of a shortcut."""
    return "" if event.modifiers() & _COMMAND_KEYS else event.text().lower()


class Choices(NamedTuple):
    """How the player likes a game to be shown."""

    keyboard: str = USUAL_KEYBOARD
    clock: bool = True
    motion: bool = True
    keys: bool = True  # whether cards show their keys


class GameTable(QWidget):
    """The cards of a game in progress. It shows what it is given, and asks for moves by signal."""

    claimed = Signal(str, int)  # a claim, and the player who makes it
    picking = Signal(bool)  # True each time that a half-made claim grows, False when there is none

    def show_game(self, game: AnyGame, choices: Choices) -> None:
        """Called when the game or the choices have changed, and not for a mere tick of the clock."""
        raise NotImplementedError

    def show_time(self, seconds: float) -> None:
        """Called with the game's clock on every tick, and before `show_game`."""

    def progress(self, game: AnyGame) -> str:
        """A few words for the heading, such as `45 in the deck`."""
        raise NotImplementedError

    def take_key(self, event: QKeyEvent) -> bool:
        """Act on a key that was pressed anywhere on the page. False if the key means nothing here."""
        raise NotImplementedError


class FindView(QWidget):
    """The cards as they lay at one moment of a game that is over."""

    keep_wanted = Signal(object)  # a `Board`, to keep as a puzzle

    def show_find(self, game: AnyGame, find: Find | None, position: Any | None) -> str:
        """Show the cards as they lay for a find, and return a few words for the heading above them.

        There is no find for the position in which the game ended, and no position if the record lacks it.
        """
        raise NotImplementedError


class KindViews(NamedTuple):
    table: Callable[[], GameTable]
    find_view: Callable[[], FindView]
    paint_claim: Callable[[QPainter, QRect, AnyGame, Claim], None]  # small, for a row of the review's list
    shows_players: bool = True  # False if the table itself shows the players and their scores
