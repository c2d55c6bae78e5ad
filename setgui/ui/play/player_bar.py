"""The players of a game, with their scores."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from setgui.play.game import AnyGame
from setgui.play.players import MOST_PLAYERS
from setgui.ui.kit.widgets import ElidedLabel, Panel, column, label, row
from setgui.ui.play.calling import call_keys
from setgui.ui.play.views import PLAYER_COLORS


class PlayerTile(Panel):
    def __init__(self, color: str) -> None:
        super().__init__()
        self._color, self._active = QColor(color), False
        self.name, self.status = ElidedLabel(role="heading"), ElidedLabel(role="muted")
        self.score = label(role="title")
        self.call_button = QPushButton("Set!")
        self.call_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # each player has a key, and the cards keep the focus
        self.call_button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        layout = row(column(self.name, self.status, spacing=0), self.call_button, self.score, spacing=10)
        layout.setStretch(0, 1)
        layout.setContentsMargins(30, 3, 12, 3)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_player(self, name: str, status: str, score: int, *, active: bool) -> None:
        self.name.setText(name)
        self.status.setText(status)
        self.score.setText(str(score).replace("-", "−"))
        self.call_button.setAccessibleName(f"Call Set for {name}")
        if active != self._active:
            self._active = active
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._active:
                painter.setPen(QPen(self._color, 3))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 7, 7)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._color)
            painter.drawEllipse(QRectF(11, self.height() / 2 - 6, 12, 12))


class PlayerBar(QWidget):
    call_wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.tiles = [PlayerTile(color) for color in PLAYER_COLORS[:MOST_PLAYERS]]
        for number, tile in enumerate(self.tiles):
            tile.call_button.pressed.connect(partial(self.call_wanted.emit, number))
        self.setLayout(row(*self.tiles))

    def show_game(self, game: AnyGame, now: float, keyboard: str) -> None:
        keys = call_keys(game, keyboard)
        for number, tile in enumerate(self.tiles):
            tile.setVisible(number < len(game.players))
            tile.call_button.setVisible(number in keys)
        for number, (player, score) in enumerate(zip(game.players, game.scores, strict=True)):
            calling = game.call is not None and game.call.player == number
            status = _status(game, number, now, keys.get(number))
            self.tiles[number].show_player(player.title, status, score, active=calling)


def _status(game: AnyGame, number: int, now: float, key: str | None) -> str:
    if game.over:
        return "won" if game.players[number] in game.winners else ""
    if game.call and game.call.player == number:
        return f"{max(1, ceil(game.call.until - game.watch.seconds(now)))} s to pick"
    if game.paused or game.call:
        return "waiting"
    if game.players[number].level:
        return "thinking"
    return f"press {key}" if key else "playing"
