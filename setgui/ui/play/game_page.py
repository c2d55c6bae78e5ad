"""A game of either kind on screen: its heading, its players with their scores, and its cards."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QStackedWidget, QWidget

from setgui.language import tr
from setgui.play import results
from setgui.play.game import AnyGame, Stopwatch
from setgui.play.keyboards import call_keys
from setgui.play.results import clock_text
from setgui.ui.kit.keys import ENTER_KEYS
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, button, column, label, row
from setgui.ui.play.player_bar import PlayerBar
from setgui.ui.play.views import Choices, GameTable, caller, origin_text, views_of

if TYPE_CHECKING:
    from setgui.ui.play.controller import GameController

_MOST_IN_A_ROW = 4  # players above a table of Set; more stand at its side, where they cost the cards less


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
        self.clock.setAccessibleDescription(tr("Time played"))
        self.leave_button = button(tr("‹ Home"), controller.leave, "quiet")
        self.leave_button.setToolTip(tr("Pause the game, and go back to the home page"))
        self.sound_button = button("", controller.actions.switch_sounds, "quiet")
        self.hint_button = button(tr("Hint"), controller.hint)
        self.pause_button = button(tr("Pause"), controller.pause)
        self.resign_button = button(tr("Give up"), controller.resign)
        self.resume_button = button(tr("Resume"), controller.resume, "primary")
        self.players = PlayerBar(self._host, controller.call_out)
        self.countdown, self._rule = label(), label(role="title", wrap=True)
        self._rule.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.countdown.setStyleSheet(f"font-size: {8 * self.fontMetrics().height()}px; font-weight: bold")
        hidden = label(tr("The cards are hidden, and the clock has stopped."), "muted")
        self._pause_cover = _cover(label(tr("Paused"), "title"), hidden, self.resume_button)
        self._countdown_cover = _cover(self.countdown, below=self._rule)
        self._countdown_cover.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._views = QStackedWidget()
        self._views.addWidget(self._pause_cover)
        self._views.addWidget(self._countdown_cover)
        buttons = self.sound_button, self.hint_button, self.pause_button, self.resign_button
        for each in (self.leave_button, *buttons):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must not take the keys from the cards
        heading = row(self.leave_button, self.title, self.subtitle, STRETCH, self.clock, row(*buttons), spacing=12)
        self._body = column(self.players, self._views, spacing=4)
        self._body.setStretch(1, 1)
        layout = column(heading, self._body, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_game(self, game: AnyGame, now: float, choices: Choices) -> None:
        mode, counting = game.position.mode, game.watch.counting_down
        self.clock.setText(clock_text(game.watch.seconds(now)))
        self.countdown.setText(str(max(1, ceil(game.watch.countdown(now)))))
        self.players.show_game(game, now, call_keys(self._host.callers, choices.keyboard))
        table = self.table = self._table_for(mode.game)
        table.show_time()
        # All but the running clock, so that a tick disturbs nothing.
        shown = replace(game, watch=Stopwatch(counting_down=counting)), game.paused, choices
        if shown == self._shown:
            return
        self._shown = shown
        self.title.setText(results.title(game))
        self.subtitle.setText(" · ".join(filter(None, (game.position.progress, _assistance(game), origin_text(game)))))
        self._rule.setText(tr(mode.summary))
        self.clock.setVisible(choices.clock)
        self._place_players(game, table)
        self.sound_button.setText(tr("Sound: on") if choices.sounds else tr("Sound: off"))
        self.hint_button.setEnabled(game.watch.running and not counting)
        self.pause_button.setEnabled(game.watch.running)
        self.resign_button.setEnabled(not game.over)
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        table.show_game(game, choices)
        view = self._pause_cover if game.paused else self._countdown_cover if counting else table
        self._views.setCurrentWidget(view)
        self.setFocusProxy(self.resume_button if game.paused else view)
        if had_focus:
            self.setFocus()

    def _place_players(self, game: AnyGame, table: GameTable) -> None:
        """Dobble's round cards need the height more than the width."""
        at_the_side = len(game.players) > _MOST_IN_A_ROW or game.position.mode.game == "dobble"
        self._body.setDirection(QBoxLayout.Direction.LeftToRight if at_the_side else QBoxLayout.Direction.TopToBottom)
        self.players.stand(game, at_the_side=at_the_side)
        self.players.setVisible(not game.solo and table.needs_player_bar(game))

    def _table_for(self, kind: str) -> GameTable:
        if kind not in self._tables:
            table = self._tables[kind] = views_of(kind).table(self._host)
            self._views.addWidget(table)
        return self._tables[kind]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The game's keys work wherever on the page the focus is, and Enter presses Resume."""
        if not (self._shown and self.table) or self._shown[0].watch.counting_down:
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


def _cover(*parts: QWidget, below: QWidget | None = STRETCH) -> QWidget:
    """What shows in place of the cards."""
    cover = QWidget()
    cover.setLayout(column(STRETCH, *(row(STRETCH, part, STRETCH) for part in parts), below, STRETCH, spacing=12))
    return cover


def _assistance(game: AnyGame) -> str:
    if not game.assisted:
        return ""
    return tr("{help}, so no record", help=results.help_text(game)) if game.solo else results.help_text(game)
