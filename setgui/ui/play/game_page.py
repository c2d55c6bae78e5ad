"""A game of either kind on screen: its heading, its players with their scores, and its cards."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QStackedWidget, QWidget

from setgui.language import tr
from setgui.play import results
from setgui.play.game import AnyGame, Stopwatch
from setgui.play.keyboards import call_keys
from setgui.play.players import PLAYER_COLORS
from setgui.play.results import clock_text
from setgui.ui.kit.keys import ENTER_KEYS
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, Panel, button, column, label, row
from setgui.ui.play.views import Choices, GameTable, caller, views_of

if TYPE_CHECKING:
    from setgui.ui.play.controller import GameController

_TILES_IN_A_ROW = 4


class GamePage(QWidget):
    def __init__(self, controller: GameController) -> None:
        super().__init__()
        self._controller, self._host = controller, controller.games
        self.table: GameTable | None = None
        self._tables: dict[str, GameTable] = {}
        self._shown: tuple[AnyGame, bool, Choices] | None = None
        self.title = ElidedLabel(role="title")
        self.subtitle = ElidedLabel(role="muted")
        self.clock = label(role="title")
        self.clock.setAccessibleDescription("Time played")
        self.leave_button = button(tr("‹ Home"), controller.leave, "quiet")
        self.leave_button.setToolTip(tr("Pause the game, and go back to the home page"))
        self.hint_button = button("Hint", controller.hint)
        self.pause_button = button("Pause", controller.pause)
        self.resign_button = button("Give up", controller.resign)
        self.resume_button = button("Resume", controller.resume, "primary")
        self.players = PlayerBar(controller.call_out)
        self._cover = self._pause_cover()
        self._views = QStackedWidget()
        self._views.addWidget(self._cover)
        buttons = self.hint_button, self.pause_button, self.resign_button
        for each in (self.leave_button, *buttons):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must not take the keys from the cards
        heading = row(self.leave_button, self.title, self.subtitle, STRETCH, self.clock, row(*buttons), spacing=12)
        layout = column(heading, self.players, self._views, spacing=4)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def _pause_cover(self) -> QWidget:
        words = label("The cards are hidden, and the clock has stopped.", "muted")
        parts = (row(STRETCH, part, STRETCH) for part in (label("Paused", "title"), words, self.resume_button))
        cover = QWidget()
        cover.setLayout(column(STRETCH, *parts, STRETCH, spacing=12))
        return cover

    def show_game(self, game: AnyGame, now: float, choices: Choices) -> None:
        self.clock.setText(clock_text(game.watch.seconds(now)))
        self.players.show_game(game, now, call_keys(self._host.callers, choices.keyboard))
        table = self.table = self._table_for(game.position.mode.game)
        table.show_time()
        # All but the running clock, so that a tick disturbs nothing.
        shown = replace(game, watch=Stopwatch()), game.paused, choices
        if shown == self._shown:
            return
        self._shown = shown
        facts = [game.position.progress, _assistance(game), results.provenance(game)]
        self.title.setText(results.title(game))
        self.subtitle.setText(" · ".join(filter(None, facts)))
        self.clock.setVisible(choices.clock)
        self.players.setVisible(not game.solo and views_of(game.position.mode.game).shows_players)
        self.hint_button.setEnabled(game.watch.running)
        self.pause_button.setEnabled(game.watch.running)
        self.resign_button.setEnabled(not game.over)
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        table.show_game(game, choices)
        self._views.setCurrentWidget(self._cover if game.paused else table)
        self.setFocusProxy(self.resume_button if game.paused else table)
        if had_focus:
            self.setFocus()

    def _table_for(self, kind: str) -> GameTable:
        if kind not in self._tables:
            table = self._tables[kind] = views_of(kind).table(self._host)
            self._views.addWidget(table)
        return self._tables[kind]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The game's keys work wherever on the page the focus is, and Enter presses Resume."""
        if not (self._shown and self.table):
            return
        _, paused, choices = self._shown
        if paused:
            if event.key() in ENTER_KEYS:
                self._controller.resume()
        elif (player := caller(event, self._host, choices.keyboard)) is not None:
            if not event.isAutoRepeat():
                self._controller.call_out(player)
        elif not self.table.take_key(event):
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if event.spontaneous() and not self._host.own_screen:  # the window was minimised, and no phone plays on
            self._controller.pause()


def _assistance(game: AnyGame) -> str:
    if not game.assisted:
        return ""
    return results.help_text(game) + (", so no record" if game.solo else "")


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
    def __init__(self, call_out: Callable[[int], None]) -> None:
        super().__init__()
        self.tiles = [PlayerTile(color) for color in PLAYER_COLORS]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(4)
        for number, tile in enumerate(self.tiles):
            tile.call_button.pressed.connect(partial(call_out, number))
            grid.addWidget(tile, *divmod(number, _TILES_IN_A_ROW))

    def show_game(self, game: AnyGame, now: float, keys: Mapping[int, str]) -> None:
        """`keys` are those of the players who must call."""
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
