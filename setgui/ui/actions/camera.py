"""Showing in the window what a phone has photographed."""

from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from setgui.language import tr
from setgui.phones.switch import Phones
from setgui.set.answers import Reveal
from setgui.ui.actions.tools import ToolActions
from setgui.ui.shell import Shell
from setgui.ui.window_state import WindowState


class CameraFollower(QObject):
    """Turns to the puzzle or deck that a phone has photographed, unless a game or a dialog is in front.

    It waits for the next turn of the event loop, by when the dialog that showed the QR code has closed.
    """

    def __init__(self, shell: Shell, state: WindowState, tools: ToolActions) -> None:
        super().__init__(shell)
        self._shell, self._state, self._tools = shell, state, tools
        phones = state.core.part(Phones)
        phones.show_puzzle = lambda name, reveal: QTimer.singleShot(0, self, partial(self._show_puzzle, name, reveal))
        phones.show_deck = lambda name, photo: QTimer.singleShot(0, self, partial(self._show_deck, name, photo))

    @property
    def _is_occupied(self) -> bool:
        return self._state.behind_game or QApplication.activeModalWidget() is not None

    def _show_puzzle(self, name: str, reveal: Reveal) -> None:
        if not (puzzle := self._state.editor.workspace.puzzles.find(name)) or self._is_occupied:
            return
        self._state.turn_to(name)
        self._state.reveal(reveal)
        if reveal == Reveal.WHETHER:
            self._shell.say(puzzle.news_in_brief)

    def _show_deck(self, name: str, photo: int | None) -> None:
        if not self._state.editor.workspace.decks.find(name) or self._is_occupied:
            return
        analyser = self._tools.analyser
        if not (analyser and analyser.isVisible()):
            analyser = self._tools.show_analyser()
        analyser.page.finish_editing()
        self._state.turn_to_deck(name)
        if photo is None:
            analyser.page.show_findings()
            analyser.notice.say("")
        else:
            analyser.page.show_photo(photo)
            analyser.notice.say(tr("This photo came from a phone. Send the next, or tap “That was all”."), "plain")
