"""What the game page and the review need of each game's own widgets, and the parts that those share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from setgui.play.game import AnyGame
from setgui.play.host import Host
from setgui.play.keyboards import USUAL_KEYBOARD, call_keys
from setgui.play.mode import Length
from setgui.play.players import ALONE, Player
from setgui.play.position import Claim, Find, Message
from setgui.play.results import AnyReview, title_names_day
from setgui.play.set.position import SetPosition
from setgui.set.boards.board import Board
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, column, restyle, row

_KEY_NAMES = {
    Qt.Key.Key_Space: "Space",
    Qt.Key.Key_Return: "Enter",
    Qt.Key.Key_Enter: "Enter",
    Qt.Key.Key_Backspace: "Backspace",
}
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def typed_key(event: QKeyEvent) -> str:
    """The letter that was typed, or nothing if it was part of a shortcut."""
    return "" if event.modifiers() & _COMMAND_KEYS else event.text().lower()


def caller(event: QKeyEvent, host: Host, keyboard: str) -> int | None:
    """The player who calls "Set!" with this key."""
    name = _KEY_NAMES.get(Qt.Key(event.key()), event.text().upper())
    return next((player for player, key in call_keys(host.callers, keyboard).items() if key == name), None)


def with_wins(game: AnyGame, player: int, name: str) -> str:
    """A player's name, with a star for their wins in earlier rounds."""
    wins = game.earlier_wins[player] if game.earlier_wins else 0
    return f"{name} ★{wins}" if wins else name


def origin_text(game: AnyGame) -> str:
    """Where a game's puzzle came from, for people. Empty for any other game, and if the title says so."""
    if not isinstance(game.position, SetPosition) or title_names_day(game):
        return ""
    return game.position.source.origin.description


@dataclass(frozen=True)
class Choices:
    """How the player likes a game to be shown."""

    keyboard: str = USUAL_KEYBOARD
    clock: bool = True
    motion: bool = True
    keys: bool = True  # whether cards show their keys
    sounds: bool = True


@dataclass(frozen=True)
class Setup:
    """What a dialog chooses for a new game, besides its mode and its cards."""

    players: tuple[Player, ...] = ALONE
    length: Length = "usual"
    seed: int | None = None  # None for any


@dataclass(frozen=True)
class Extras:
    """What the result of one kind of game shows besides."""

    facts: Sequence[tuple[str, str]] = ()  # each a figure and its caption
    buttons: Sequence[tuple[str, Callable[[], object]]] = ()  # each a text and what it does


@dataclass(frozen=True)
class GameActions:
    """What the buttons of the game, its result and its review do."""

    play_again: Callable[[AnyGame, bool], None]  # told whether with the same cards
    choose_game: Callable[[str], None]  # of `set` or `dobble`
    keep: Callable[[Board], None]  # as a puzzle
    show_statistics: Callable[[], None]
    switch_sounds: Callable[[], None]
    extras: Callable[[AnyReview], Sequence[Extras]]


class GameTable(QWidget):
    """The cards of a game in progress. It hands each pick to the host, and shows what it is given."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host

    def show_game(self, game: AnyGame, choices: Choices) -> None:
        """Called when the game or the choices have changed, and not for a mere tick of the clock."""
        raise NotImplementedError

    def show_time(self) -> None:
        """Called on every tick of the clock."""

    def needs_player_bar(self, game: AnyGame) -> bool:
        """False if the table itself shows the players and their scores."""
        return True

    def take_key(self, event: QKeyEvent) -> bool:
        """Act on a key that was pressed anywhere on the page. False if the key means nothing here."""
        raise NotImplementedError


class FindView(QWidget):
    """The cards as they lay at one moment of a game that is over."""

    def show_find(self, game: AnyGame, find: Find | None, position: Any | None) -> str:
        """Show the cards as they lay for a find, and return a few words for the heading above them.

        There is no find for the position in which the game ended, and no position if the record lacks it.
        """
        raise NotImplementedError


@dataclass(frozen=True)
class GameViews:
    table: Callable[[Host], GameTable]
    find_view: Callable[[Callable[[Board], None]], FindView]  # given what keeps a board as a puzzle
    paint_claim: Callable[[QPainter, QRect, AnyGame, Claim], None]  # small, for a row of the review's list


class NewsBar(QWidget):
    """Its height is fixed, so that the table does not move under the pointer as the text changes.

    `pictures` is a row before the words, for a game to fill.
    """

    def __init__(self) -> None:
        super().__init__()
        self.pictures = row(spacing=4)
        self.headline, self.detail = ElidedLabel(role="heading"), ElidedLabel(role="muted")
        words = column(self.headline, self.detail, spacing=0)
        self.setLayout(row(STRETCH, self.pictures, words, STRETCH, spacing=12))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(2 * self.fontMetrics().height() + 10)

    def tell(self, message: Message) -> None:
        self.headline.setText(message.headline)
        self.detail.setText(message.detail)
        restyle(self.detail, "role", message.tone if message.tone in ("warning", "error") else "muted")
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, message.sentence))


def views_of(game: str) -> GameViews:
    """The widgets of `set` or `dobble`, which are loaded when that game is first played."""
    if game == "set":
        from setgui.ui.play.set.game_view import SET_VIEWS

        return SET_VIEWS
    from setgui.ui.play.dobble.game_view import DOBBLE_VIEWS

    return DOBBLE_VIEWS
