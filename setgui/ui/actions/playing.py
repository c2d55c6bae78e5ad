"""The Play menu. The rest of playing is built when it is first wanted, to keep the start quick."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup

from setgui.play.keyboards import KEYBOARDS
from setgui.play.modes import DEALT, FIND_ALL
from setgui.play.modes.mode import Mode
from setgui.ui.kit.dock import Dock
from setgui.ui.kit.messages import ask, open_once
from setgui.ui.kit.settings import flag_setting, settings, text_setting
from setgui.ui.shell import Shell
from setgui.ui.window_state import WindowState
from setgui.workspace.context import Context

if TYPE_CHECKING:
    from setgui.ui.play.controller import GameController
    from setgui.ui.play.page import Choices


class PlayActions(QObject):
    game_gone = Signal()  # the game's page has nothing left to show

    def __init__(self, shell: Shell, state: WindowState, context: Context, solution: Dock) -> None:
        super().__init__(shell)
        self._shell, self._state, self._context = shell, state, context
        self._solution = solution
        self.controller: GameController | None = None
        self.games = context.games
        self.games.attended = True
        self._add_moves()
        self._add_choices()
        self.games.listeners.append(self._follow)
        state.view_changed.connect(self._enable)
        shell.page_changed.connect(self._enable)
        shell.closed.connect(self._close)
        self._enable()

    def greet(self) -> None:
        """Bring back the game that was left, paused."""
        self._follow(False)
        if self.controller and self.games.in_progress:
            self._shell.show_page(self.controller.page)
            self.controller.pause()

    def _add_moves(self) -> None:
        action, menu = self._shell.action, self._shell.menus["Play"]
        tip = "Find a puzzle's sets, or play a whole game"
        self.play = action(menu, "&New game…", self._choose_game, "Ctrl+G", tip=tip, short="Play")
        self.find_all = action(menu, "&Find all sets of this puzzle", partial(self._offer, FIND_ALL), "Ctrl+Shift+G")
        self.dealt = {name: action(menu, mode.title, partial(self._offer, mode)) for name, mode in DEALT.items()}
        menu.addSeparator()
        self.hint = action(menu, "&Hint", self._hint, "Ctrl+I", tip="Show one more card of a set")
        self.pause = action(menu, "&Pause", self._pause_or_resume, "F3", "Pause")
        self.resign = action(menu, "&Give up", lambda: self._controller().resign())
        menu.addSeparator()
        self.statistics = action(menu, "&Statistics…", self._show_statistics)
        menu.addSeparator()

    def _add_choices(self) -> None:
        menu = self._shell.menus["Play"]
        self.clock = self._switch("Show the &clock", "play/clock")
        self.motion = self._switch("&Animate the cards", "play/motion")
        layouts, group = menu.addMenu("&Keyboard"), QActionGroup(self)
        self.keyboards = {
            name: self._shell.action(layouts, name, partial(self._remember, "play/keyboard", name))
            for name in KEYBOARDS
        }
        for action in self.keyboards.values():
            action.setCheckable(True)
            group.addAction(action)
        self.keyboards.get(text_setting("play/keyboard"), group.actions()[0]).setChecked(True)

    def _switch(self, text: str, key: str) -> QAction:
        action: QAction = self._shell.action("Play", text, lambda: self._remember(key, action.isChecked()))
        action.setCheckable(True)
        action.setChecked(flag_setting(key, True))
        return action

    def _remember(self, key: str, value: object) -> None:
        settings().setValue(key, value)
        if self.controller:
            self.controller.follow()

    def _choices(self) -> Choices:
        from setgui.ui.play.page import Choices

        keyboard = next(name for name, action in self.keyboards.items() if action.isChecked())
        return Choices(keyboard, self.clock.isChecked(), self.motion.isChecked())

    def _controller(self) -> GameController:
        if not self.controller:
            from setgui.ui.play.controller import GameController

            self.controller = GameController(self._shell, self._state, self.games, self._solution, self._choices)
            self.controller.emptied.connect(self.game_gone)
            self.controller.page.another_wanted.connect(self.play.trigger)
            self.controller.page.statistics_wanted.connect(self.statistics.trigger)
        return self.controller

    @property
    def _at_game(self) -> bool:
        return self.controller is not None and self.controller.showing

    def _follow(self, moved_here: bool) -> None:
        if self.controller or self.games.game:
            self._controller().follow(moved_here)
        self._enable()

    def _enable(self) -> None:
        game, puzzle = self.games.in_progress, self._state.puzzle
        self.find_all.setEnabled(bool(puzzle and puzzle.cards))
        self.hint.setEnabled(bool(game) if self._at_game else bool(puzzle and puzzle.cards))
        self.pause.setEnabled(bool(game))
        self.pause.setText("&Resume" if game and (game.paused or not self._at_game) else "&Pause")
        self.resign.setEnabled(bool(game))

    def _close(self) -> None:
        if self.controller:
            self.controller.pause()
        if self._follow in self.games.listeners:
            self.games.listeners.remove(self._follow)

    def _choose_game(self) -> None:
        from setgui.ui.play.new_game import NewGameDialog

        # On a game's page the likely wish is the same again; on a puzzle's, to play that.
        offered = self.games.game.mode if self.games.game and self._at_game else FIND_ALL
        dialog = NewGameDialog(self._state.puzzle, self.games.in_progress, offered, self._shell)
        dialog.chosen.connect(self._start)
        open_once(dialog)

    def _offer(self, mode: Mode) -> None:
        game, text = self.games.in_progress, "Give up the game in progress, and start a new one?"
        if not (game and game.touched) or ask(self._shell, "New game", text, "Start a new game") is not None:
            self._start(mode, None)

    def _start(self, mode: Mode, seed: int | None) -> None:
        from setgui.play.moves import new_game

        if mode is not FIND_ALL:
            self.games.start(new_game, mode, self._context.new_seed() if seed is None else seed)
        elif self._state.puzzle:
            self.games.start_puzzle(self._state.puzzle)
        self._shell.focus_page()

    def _pause_or_resume(self) -> None:
        if self._at_game and self.games.game and not self.games.game.paused:
            self._controller().pause()
        else:
            self._controller().resume()

    def _hint(self) -> None:
        if self._at_game or self._state.veiled:
            self._controller().hint()
        elif self._state.puzzle:
            self._context.hints.next(self._state.puzzle.cards)

    def _show_statistics(self) -> None:
        from setgui.ui.play.statistics import StatisticsDialog

        if self.controller:
            self.controller.pause()
        open_once(StatisticsDialog(self.games, self._shell))
