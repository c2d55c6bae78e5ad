"""A game of either kind on screen. It shows what it is given, and asks for moves by signal."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from setgui.play import results
from setgui.play.game import AnyGame
from setgui.play.stopwatch import Stopwatch, clock_text
from setgui.ui.kit.keys import ENTER_KEYS
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, button, column, label, row
from setgui.ui.play.calling import caller
from setgui.ui.play.kinds import views_of
from setgui.ui.play.player_bar import PlayerBar
from setgui.ui.play.views import Choices, GameTable


class GamePage(QWidget):
    claimed = Signal(str, int)
    picking = Signal(bool)
    call_wanted = Signal(int)
    hint_wanted = Signal()
    pause_wanted = Signal()
    resume_wanted = Signal()
    resign_wanted = Signal()
    leave_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.table: GameTable | None = None
        self._tables: dict[str, GameTable] = {}
        self._shown: tuple[AnyGame, bool, Choices] | None = None
        self.title = ElidedLabel(role="title")
        self.subtitle = ElidedLabel(role="muted")
        self.clock = label(role="title")
        self.clock.setAccessibleDescription("Time played")
        self.leave_button = button("‹ Puzzles", self.leave_wanted.emit, "quiet")
        self.leave_button.setToolTip("Pause the game, and go back to your puzzles")
        self.hint_button = button("Hint", self.hint_wanted.emit)
        self.pause_button = button("Pause", self.pause_wanted.emit)
        self.resign_button = button("Give up", self.resign_wanted.emit)
        self.resume_button = button("Resume", self.resume_wanted.emit, "primary")
        self.players = PlayerBar()
        self.players.call_wanted.connect(self.call_wanted)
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
        self.players.show_game(game, now, choices.keyboard)
        table = self.table = self._table_for(game.position.kind)
        table.show_time(game.watch.seconds(now))
        # All but the running clock, so that a tick disturbs nothing.
        shown = game._replace(watch=Stopwatch()), game.paused, choices
        if shown == self._shown:
            return
        self._shown = shown
        facts = [table.progress(game), _assistance(game), results.provenance(game)]
        self.title.setText(results.title(game))
        self.subtitle.setText(" · ".join(filter(None, facts)))
        self.clock.setVisible(choices.clock)
        self.players.setVisible(not game.solo and views_of(game.position.kind).shows_players)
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
            table = self._tables[kind] = views_of(kind).table()
            table.claimed.connect(self.claimed)
            table.picking.connect(self.picking)
            self._views.addWidget(table)
        return self._tables[kind]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The game's keys work wherever on the page the focus is, and Enter presses Resume."""
        if not (self._shown and self.table):
            return
        game, paused, choices = self._shown
        if paused:
            if event.key() in ENTER_KEYS:
                self.resume_wanted.emit()
        elif (player := caller(event, game, choices.keyboard)) is not None:
            if not event.isAutoRepeat():
                self.call_wanted.emit(player)
        elif not self.table.take_key(event):
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if event.spontaneous():  # the window was minimised
            self.pause_wanted.emit()


def _assistance(game: AnyGame) -> str:
    if not game.assisted:
        return ""
    return results.help_text(game) + (", so no record" if game.solo else "")
