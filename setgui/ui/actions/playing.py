"""The Play menu. The game page and the dialogs are loaded when they are first opened."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from setgui.errors import UserError
from setgui.language import localised, tr, trn
from setgui.play.game import AnyGame
from setgui.play.keyboards import KEYBOARDS, USUAL_KEYBOARD
from setgui.play.modes import DEALT, FIND_ALL, SET_MODES
from setgui.play.players import Player
from setgui.play.position import Position
from setgui.play.results import AnyReview, scores_text, title
from setgui.play.set.assistance import is_played
from setgui.play.set.mode import SetMode
from setgui.play.set.position import Source, dealt_position, puzzle_position
from setgui.play.statistics import streaks
from setgui.set.boards.board import DAILY_CARDS, DAILY_SETS, Board, dealt
from setgui.set.deal import deal
from setgui.ui.home import pictures
from setgui.ui.home.page import InProgress
from setgui.ui.kit.messages import open_once
from setgui.ui.kit.settings import flag_setting, settings, text_setting
from setgui.ui.play.views import Choices, Extras, GameActions, Setup
from setgui.ui.shell import Shell
from setgui.ui.window_state import WindowState
from setgui.workspace import edits
from setgui.workspace.core import Core
from setgui.workspace.games import position_of
from setgui.workspace.puzzles import Puzzle

if TYPE_CHECKING:
    from setgui.ui.play.controller import GameController


class PlayActions(QObject):
    clock_ran = Signal()  # a game is being played here, so whatever stands above the window should step aside
    game_changed = Signal()

    def __init__(self, shell: Shell, state: WindowState, core: Core) -> None:
        super().__init__(shell)
        self._shell, self._state, self._core = shell, state, core
        self.controller: GameController | None = None
        self.dialogs: dict[str, Callable[[], None]] = {"set": self._choose_game}  # by game, what chooses one
        self.result_extras: list[Callable[[AnyReview], Extras]] = [self._streak]
        self.games = core.games
        self.games.attended = True
        self._add_starts()
        self._add_moves()
        self._add_choices()
        self.games.listeners.append(self._follow)
        state.view_changed.connect(self._follow_puzzle)
        shell.page_changed.connect(self._follow_puzzle)
        shell.closed.connect(self._close)
        self._enable()

    def restore_game(self, *, show: bool) -> None:
        """Take up the game that was left, paused."""
        self._follow(False)
        if show and self.controller and self.games.in_progress:
            self._shell.show_page(self.controller.page)
            self.controller.pause()

    def offer_game(self, panel: InProgress) -> None:
        if game := self.games.in_progress:
            picture = pictures.one_set_card if isinstance(game.position.mode, SetMode) else pictures.one_dobble_card
            standing = game.position.progress if game.solo else scores_text(game)
            detail = tr("paused, {standing}", standing=standing) if game.paused else standing
            panel.offer(picture, title(game), detail, self.game_controller().resume)
        else:
            panel.hide()

    def may_start(self) -> bool:
        """Ask before a new game takes the place of one that has been played in."""
        game, question = self.games.in_progress, tr("Give up the game in progress, and start a new one?")
        return not (game and game.touched) or self.game_controller().confirm(
            tr("New game"), question, tr("Start a new game")
        )

    def game_controller(self) -> GameController:
        if not self.controller:
            from setgui.ui.play.controller import GameController

            actions = GameActions(
                self._play_again,
                lambda game: self.dialogs[game](),
                self._keep,
                self._show_statistics,
                self.sounds.trigger,
                lambda review: [extra(review) for extra in self.result_extras],
            )
            self.controller = GameController(self._shell, self.games, self._choices, self._shell.go_home, actions)
        return self.controller

    def _add_starts(self) -> None:
        action, menu = self._shell.action, self._shell.menus["Play"]
        tip = tr("Alone or against others, in {count} modes", count=len(SET_MODES))
        self.play = action(menu, tr("&New game of Set…"), self._choose_game, "Ctrl+G", tip=tip, short=tr("Play"))
        self.find_all = action(
            menu, tr("&Find all sets of this puzzle"), partial(self._offer, FIND_ALL), "Ctrl+Shift+G"
        )
        modes = menu.addMenu(tr("Set, a&lone"))
        self.dealt = {name: action(modes, tr(mode.title), partial(self._offer, mode)) for name, mode in DEALT.items()}
        modes.insertSeparator(next(self.dealt[name] for name, mode in DEALT.items() if not mode.common))
        self.end_of_starts = menu.addSeparator()

    def _add_moves(self) -> None:
        action, menu = self._shell.action, self._shell.menus["Play"]
        self.hint = action(menu, tr("&Hint"), self._hint, "Ctrl+I", tip=tr("Show one more card of a set, or the match"))
        self.pause = action(menu, tr("&Pause"), self._pause_or_resume, "F3", "Pause")
        self.resign = action(menu, tr("&Give up"), lambda: self.game_controller().resign())
        menu.addSeparator()
        self.review = action(menu, tr("Re&view the last game"), lambda: self.game_controller().review_last())
        self.statistics = action(menu, tr("&Statistics…"), self._show_statistics)
        menu.addSeparator()

    def _add_choices(self) -> None:
        self._options = self._shell.menus["Play"].addMenu(tr("Opt&ions"))
        self.clock = self._switch(tr("Show the &clock"), "play/clock")
        self.keys = self._switch(tr("Show k&eys on the cards"), "play/keys")
        self.motion = self._switch(tr("&Animate the cards"), "play/motion")
        self.sounds = self._switch(tr("Play &sounds"), "play/sounds")
        layouts, stored = self._options.addMenu(tr("&Keyboard")), text_setting("play/keyboard")
        self.keyboards = self._shell.choice_actions(
            layouts,
            {name: name for name in KEYBOARDS},
            stored if stored in KEYBOARDS else USUAL_KEYBOARD,
            partial(self._remember, "play/keyboard"),
        )

    def _switch(self, text: str, key: str) -> QAction:
        action: QAction = self._shell.checkable_action(
            self._options, text, lambda: self._remember(key, action.isChecked()), checked=flag_setting(key, True)
        )
        return action

    def _remember(self, key: str, value: object) -> None:
        settings().setValue(key, value)
        if self.controller:
            self.controller.follow()

    def _choices(self) -> Choices:
        keyboard = next(name for name, action in self.keyboards.items() if action.isChecked())
        return Choices(keyboard, *(each.isChecked() for each in (self.clock, self.motion, self.keys, self.sounds)))

    @property
    def at_game(self) -> bool:
        return self.controller is not None and self.controller.showing

    @property
    def _at_review(self) -> bool:
        return self.controller is not None and self.controller.reviewing

    def _follow(self, moved_here: bool) -> None:
        if self.controller or self.games.game:
            self.game_controller().follow(moved_here)
        if moved_here and self.games.game and self.games.game.watch.running:
            self.clock_ran.emit()
        self.game_changed.emit()
        self._follow_puzzle()

    def _follow_puzzle(self) -> None:
        """The answers of the puzzle that is being played stay hidden. Those that do show count as seen."""
        game, puzzle, played = self.games.in_progress, self._state.puzzle, None
        if game and puzzle:
            played = puzzle.id if is_played(puzzle.id, puzzle.cards, game.position) else None
        self._state.set_played(played)
        self._state.set_behind_game(self.at_game or self._at_review)
        if puzzle and self._state.solved and not self._state.behind_game:
            self._core.reveal(puzzle.cards)
        self._enable()

    def _enable(self) -> None:
        game, puzzle = self.games.in_progress, self._state.puzzle
        has_cards = bool(puzzle and puzzle.cards)
        self.find_all.setEnabled(has_cards)
        self.hint.setEnabled(bool(game) if self.at_game else has_cards and not self._at_review)
        self.pause.setEnabled(bool(game))
        self.pause.setText(tr("&Resume") if game and (game.paused or not self.at_game) else tr("&Pause"))
        self.resign.setEnabled(bool(game))

    def _close(self) -> None:
        self.stop_clock()
        if self._follow in self.games.listeners:
            self.games.listeners.remove(self._follow)

    def stop_clock(self) -> None:
        if self.controller:
            self.controller.pause()

    def start(self, position: Position, seed: int | None, players: tuple[Player, ...]) -> None:
        """After a countdown, but for a puzzle that is played alone."""
        self.games.start(position, seed, players, countdown=seed is not None or len(players) > 1)
        self._shell.focus_page()

    def _choose_game(self) -> None:
        """A puzzle whose sets are known is not offered: Find all then deals a new one."""
        from setgui.ui.play.set.new_game import NewGameDialog

        self.stop_clock()
        shown = self._state.puzzle
        puzzle = shown if shown and shown.cards and not shown.answers_seen else None
        open_once(NewGameDialog(puzzle, self.games.in_progress, partial(self._start, puzzle), self._shell))

    def _offer(self, mode: SetMode) -> None:
        if self.may_start():
            self._start(self._state.puzzle, mode, Setup())

    def _start(self, puzzle: Puzzle | None, mode: SetMode, setup: Setup) -> None:
        if mode.of_puzzle:
            self.start(position_of(puzzle) if puzzle else self._new_puzzle(), None, setup.players)
        else:
            seed = self._core.seed_or_new(setup.seed)
            self.start(dealt_position(mode, seed, setup.length), seed, setup.players)

    def _new_puzzle(self) -> Position:
        """Like a Daily Set. It is the game's own, and joins the user's puzzles only if they keep it."""
        seed = self._core.new_seed()
        board = dealt(deal(DAILY_CARDS, seed, DAILY_SETS), seed)
        return puzzle_position(board.cards, Source(name=board.name, origin=board.origin))

    def _play_again(self, game: AnyGame, same_cards: bool) -> None:
        if not self.may_start():
            return
        try:
            if game.seed is None:
                self.start(game.position.opening(0) if same_cards else self._new_puzzle(), None, game.players)
            else:
                seed = game.seed if same_cards else self._core.new_seed()
                self.start(game.position.opening(seed), seed, game.players)
        except UserError as error:
            self._shell.say(str(error), "error")

    def _streak(self, review: AnyReview) -> Extras:
        """For a day's puzzle."""
        if not (daily := review.game.position.labels.daily):
            return Extras()
        days = streaks(self.games.past_games().read(), self.games.clock())[daily]
        current = localised(days.current), trn("day in a row", "days in a row", days.current)
        return Extras([current, (localised(days.longest), tr("longest streak"))] if days.current else [])

    def _keep(self, board: Board) -> None:
        """Add a board from the review as a puzzle, without leaving the review. Its answers count as seen."""
        step = self._state.editor.apply(edits.add_board, board)
        self._core.reveal(board.cards)
        if step.is_empty:
            self._shell.say(tr("You already have this puzzle, as {puzzle}.", puzzle=step.puzzle.title), "good")
        else:
            self._shell.say(tr("Kept among your puzzles, as {puzzle}.", puzzle=step.puzzle.title), "good")

    def _pause_or_resume(self) -> None:
        if self.at_game and self.games.game and not self.games.game.paused:
            self.game_controller().pause()
        else:
            self.game_controller().resume()

    def _hint(self) -> None:
        if self._state.answers_hidden or self.at_game:
            self.game_controller().hint()
        elif self._state.puzzle:
            self._core.hints.next(self._state.puzzle.cards)

    def _show_statistics(self) -> None:
        from setgui.ui.play.statistics_dialog import StatisticsDialog

        self.stop_clock()
        open_once(StatisticsDialog(self.games, self.game_controller().show_review, self._shell))
