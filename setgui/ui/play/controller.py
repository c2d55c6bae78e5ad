"""Keeps the window in step with the game: its page comes and goes, and the clock runs only while it shows."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from setgui.errors import UserError
from setgui.play import moves
from setgui.play.game import Game
from setgui.play.modes.mode import Cards
from setgui.ui.kit.dock import Dock
from setgui.ui.kit.messages import ask
from setgui.ui.kit.widgets import Banner, button
from setgui.ui.play.page import Choices, GamePage
from setgui.ui.shell import Shell
from setgui.ui.window_state import WindowState
from setgui.wording import excerpt
from setgui.workspace.games import Games

_TICK_MS = 250
_WIND_SECONDS = 1


class GameController(QObject):
    emptied = Signal()  # the page shows, and its game is gone

    def __init__(
        self, shell: Shell, state: WindowState, games: Games, solution: Dock, choices: Callable[[], Choices]
    ) -> None:
        super().__init__(shell)
        self._shell, self._state, self._games, self._solution, self._choices = shell, state, games, solution, choices
        self._solution_put_away = False
        self._was_showing = False
        self.page = page = GamePage()
        shell.pages.addWidget(page)
        self.resume_button = button("Resume", self.resume, "quiet")
        self.reminder = Banner(self.resume_button, button("Give up", self.resign, "quiet"))
        shell.centre.insertWidget(0, self.reminder)
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self._tick)
        page.table.claimed.connect(self._claim)
        page.pause_wanted.connect(self.pause)
        page.resume_wanted.connect(self.resume)
        page.resign_wanted.connect(self.resign)
        shell.guards.append(self._may_close)
        shell.page_changed.connect(self._follow_page)
        state.view_changed.connect(self._veil)

    @property
    def showing(self) -> bool:
        return self._shell.pages.currentWidget() is self.page

    def follow(self, moved_here: bool = False) -> None:
        """A move made in this window brings the page forward; one made in a terminal does not."""
        game = self._games.game
        if game:
            self.page.show_game(game, self._games.clock(), self._choices())
            if moved_here and not game.paused and not self.showing:
                self._shell.say("")
                self._shell.show_page(self.page)
        elif self.showing:
            self.emptied.emit()
        self._veil()
        self.reminder.say(_reminder(game) if game and not game.over and not self.showing else "", "plain")
        if not (game and game.watch.running and self.showing):
            self._ticks.stop()
        elif not self._ticks.isActive():
            self._ticks.start()

    def pause(self) -> None:
        if self.showing:
            self._stop_clock()

    def resume(self) -> None:
        self._move(moves.resume)

    def hint(self) -> None:
        self._move(moves.hint)

    def resign(self) -> None:
        text = "End this game, and see what was there?"
        if ask(self._shell, "Give up", text, "Give up", cancel="Keep playing") is not None:
            self._move(moves.resign)

    def _may_close(self) -> bool:
        """The layout is remembered next, and the next start must not find the solution's dock closed."""
        self._restore_solution()
        return True

    def _restore_solution(self) -> None:
        if self._solution_put_away:
            self._solution_put_away = False
            self._solution.show()

    def _claim(self, cards: Cards) -> None:
        self._move(lambda game, now: moves.claim(game, now, cards))

    def _move(self, move: Callable[[Game, float], Game]) -> None:
        try:
            self._games.move(move)
        except UserError:
            self._shell.say("Another program has just changed this game, so that move was not made.", "warning")
        self._shell.focus_page()

    def _stop_clock(self) -> None:
        if (game := self._games.in_progress) and not game.paused:
            with suppress(UserError):  # another program has just ended it
                self._games.move(moves.pause)

    def _tick(self) -> None:
        game = self._games.in_progress
        if game and game.watch.since is not None and abs(self._games.clock() - game.watch.since) >= _WIND_SECONDS:
            with suppress(UserError):
                self._games.move(moves.wind)
        self.follow()

    def _follow_page(self) -> None:
        was_showing, self._was_showing = self._was_showing, self.showing
        if self.showing and not was_showing:
            self._solution_put_away = not self._solution.isHidden()
            self._solution.hide()
        elif was_showing and not self.showing:
            self._restore_solution()
            self._stop_clock()
        self.follow()

    def _veil(self) -> None:
        game, puzzle = self._games.game, self._state.puzzle
        self._state.veil(puzzle.id if game and puzzle and game.spoiled_by(puzzle.id, puzzle.cards) else None)


def _reminder(game: Game) -> str:
    unofficial = " (unofficial)" * (game.source.origin.kind == "offline")
    what = f"{excerpt(game.source.name, 30)}{unofficial}" or game.mode.title
    return f"Your game of {what} is {'paused' if game.paused else 'in progress'}."
