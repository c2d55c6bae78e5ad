"""Keeps the window in step with the game: its page and its review come and go, and time passes only while it shows."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from PySide6.QtCore import QObject, Qt, QTimer

from setgui.errors import UserError
from setgui.play import moves
from setgui.play.game import AnyGame
from setgui.play.host import NoGameError
from setgui.play.results import AnyReview
from setgui.ui.kit.messages import ask
from setgui.ui.kit.widgets import Banner, button
from setgui.ui.play.game_page import GamePage
from setgui.ui.play.review_page import ReviewActions, ReviewPage
from setgui.ui.play.views import Choices
from setgui.ui.shell import Shell
from setgui.wording import excerpt
from setgui.workspace.games import Games

_TICK_MS = 100
_LAST_VERDICT_MS = 900  # how long the claim that ends a game shows, before the review


class GameController(QObject):
    """`leave` takes the window back to the home page."""

    def __init__(
        self,
        shell: Shell,
        games: Games,
        choices: Callable[[], Choices],
        leave: Callable[[], None],
        review_actions: ReviewActions,
    ) -> None:
        super().__init__(shell)
        self.games, self.leave = games, leave
        self._shell, self._choices, self._review_actions = shell, choices, review_actions
        self._was_showing = False
        self.page = GamePage(self)
        shell.pages.addWidget(self.page)
        self.resume_button = button("Resume", self.resume, "quiet")
        self.reminder = Banner(self.resume_button, button("Give up", self.resign, "quiet"))
        shell.centre.insertWidget(0, self.reminder)
        self._ticks = QTimer(self, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._ticks.timeout.connect(self.tick)
        self._review_soon = QTimer(self, singleShot=True, interval=_LAST_VERDICT_MS)
        self._review_soon.timeout.connect(self.review_last)
        shell.page_changed.connect(self._follow_page)

    @cached_property
    def review_page(self) -> ReviewPage:
        return ReviewPage(self._review_actions, self.leave)

    @property
    def showing(self) -> bool:
        return self._shell.pages.currentWidget() is self.page

    @property
    def reviewing(self) -> bool:
        return isinstance(self._shell.pages.currentWidget(), ReviewPage)

    def follow(self, moved_here: bool = False) -> None:
        """A move made in this window brings the page forward; one made in a terminal does not."""
        game = self.games.game
        if game:
            self.page.show_game(game, self.games.clock(), self._choices())
            if moved_here and not game.paused and not self.showing:
                self._shell.say("")
                self._shell.show_page(self.page)
                self._shell.focus_page()
        elif self.showing:
            self.leave()
        elsewhere = not (self.showing or self._shell.at_home)  # the home page has its own offer
        self.reminder.say(_reminder(game) if game and not game.over and elsewhere else "", "plain")
        if not (game and game.watch.running and self.showing):
            self._ticks.stop()
        elif not self._ticks.isActive():
            self._ticks.start()
        if not (game and game.over and self.showing):
            self._review_soon.stop()
        elif game.last.event != "found":
            self.review_last()
        elif not self._review_soon.isActive():
            self._review_soon.start()

    def pause(self) -> None:
        if self.showing:
            self._stop_clock()

    def resume(self) -> None:
        self._move(lambda: self.games.move(moves.resume))

    def hint(self) -> None:
        self._move(self.games.hint)

    def call_out(self, player: int) -> None:
        self._move(lambda: self.games.call_out(player))

    def resign(self) -> None:
        if self.confirm("Give up", "End this game, and see what was there?", "Give up"):
            self._move(lambda: self.games.move(moves.resign))

    def confirm(self, title: str, question: str, yes: str) -> bool:
        """Ask with the clock stopped, so that no computer plays on behind the question."""
        was_running = self._ticks.isActive()
        self.pause()
        if ask(self._shell, title, question, yes, cancel="Keep playing") is not None:
            return True
        if was_running:
            self.resume()
        return False

    def review_last(self) -> None:
        try:
            self.show_review(self.games.last_review())
        except UserError as error:
            self._shell.say(str(error), "warning")

    def show_review(self, review: AnyReview) -> None:
        had_focus = not self.showing or self.page.isAncestorOf(self._shell.focusWidget() or self._shell)
        self.review_page.show_review(review)
        self._shell.say("")
        self._shell.show_page(self.review_page)
        if had_focus:
            self._shell.focus_page()

    def tick(self) -> None:
        self.games.wake()
        self.follow()

    def _move(self, move: Callable[[], object]) -> None:
        with suppress(NoGameError):  # it has just ended, here or in another program
            move()
        self._shell.focus_page()

    def _stop_clock(self) -> None:
        if (game := self.games.in_progress) and not game.paused:
            with suppress(NoGameError):  # another program has just ended it
                self.games.move(moves.pause)

    def _follow_page(self) -> None:
        was_showing, self._was_showing = self._was_showing, self.showing
        if self.showing or (self.reviewing and not self._shell.docks_hidden):
            self._shell.hide_docks_for(self)
        elif not self.reviewing:
            self._shell.restore_docks_for(self)
        if was_showing and not self.showing:
            self._stop_clock()
        self.follow()


def _reminder(game: AnyGame) -> str:
    labels = game.position.labels
    name = excerpt(labels.source, 30) or game.position.mode.title
    unofficial = " (unofficial)" if labels.daily == "offline" else ""
    return f"Your game of {name}{unofficial} is {'paused' if game.paused else 'in progress'}."
