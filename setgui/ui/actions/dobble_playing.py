"""Dobble's items in the Play menu. Its dialog and its cards are loaded when they are first opened."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from setgui.language import tr
from setgui.play.dobble.game_deck import GameDeck, built_in_deck
from setgui.play.dobble.mode import BUILT_IN_SIZES, DobbleMode
from setgui.play.dobble.position import dealt_position
from setgui.play.modes import TOWER
from setgui.ui.actions.playing import PlayActions
from setgui.ui.kit.messages import open_once
from setgui.ui.play.views import Setup, views_of
from setgui.ui.shell import Shell
from setgui.workspace.core import Core


class DobblePlayActions(QObject):
    def __init__(self, shell: Shell, play: PlayActions, core: Core) -> None:
        super().__init__(shell)
        self._shell, self._play, self._core = shell, play, core
        self.show_findings: Callable[[str], None] = lambda deck_name: None  # set by whoever opens the analyser
        play.dialogs["dobble"] = self.choose_game
        menu, sizes = shell.menus["Play"], QMenu(tr("Dobble, al&one"), shell)
        tip = tr("Alone, against others, or with a class")
        self.play = shell.action(
            menu, tr("Play &Dobble…"), self.choose_game, "Ctrl+Shift+B", tip=tip, short=tr("Play Dobble")
        )
        self.sizes = {
            size: shell.action(sizes, tr("&{size} symbols a card", size=size), partial(self._offer, size))
            for size in BUILT_IN_SIZES
        }
        for size, action in self.sizes.items():
            action.setToolTip(tr("Play Tower alone, with {size} symbols a card", size=size))
        menu.insertSeparator(play.end_of_starts)
        menu.insertAction(play.end_of_starts, self.play)
        menu.insertMenu(play.end_of_starts, sizes)
        tip = tr("Two cards on the whole screen, for a projector")
        self.for_class = shell.action(
            menu, tr("Dobble for a &class"), lambda: self._show_to_class(shell, built_in_deck()), tip=tip
        )
        menu.insertAction(play.end_of_starts, self.for_class)

    def choose_game(self, deck_name: str = "", parent: QWidget | None = None) -> None:
        from setgui.ui.play.dobble.new_game import DobbleDialogActions, NewDobbleDialog

        self._play.stop_clock()
        parent, core = parent or self._shell, self._core
        actions = DobbleDialogActions(self._start, partial(self._show_to_class, parent), self.show_findings)
        open_once(NewDobbleDialog(core.editor.workspace.decks, deck_name, core.games.in_progress, actions, parent))

    def _offer(self, size: int) -> None:
        if self._play.may_start():
            self._start(TOWER, built_in_deck(size), Setup())

    def _start(self, mode: DobbleMode, deck: GameDeck, setup: Setup) -> None:
        views_of("dobble")  # loaded before the countdown starts
        seed = self._core.seed_or_new(setup.seed)
        self._play.start(dealt_position(mode, deck, len(setup.players), seed, setup.length), seed, setup.players)
        self._shell.activateWindow()

    def _show_to_class(self, parent: QWidget, deck: GameDeck) -> None:
        from setgui.ui.play.dobble.class_window import ClassWindow

        ClassWindow(deck, self._core.new_seed(), parent).showFullScreen()
