"""Presenting: the whole screen for the cards, the sets found and one line of text."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from setgui.language import tr
from setgui.ui.kit.actions import action_button
from setgui.ui.kit.keys import add_shortcut, key_text
from setgui.ui.kit.widgets import STRETCH, button, row
from setgui.ui.set.puzzle_page import PuzzlePage
from setgui.ui.shell import Shell
from setgui.ui.window_state import WindowState

_CONTROLS_STAY_MS = 4000


class Presenter(QObject):
    """The menus' keys go on working. For the mouse there is a row of buttons, which shows while the pointer moves."""

    def __init__(self, shell: Shell, state: WindowState, page: PuzzlePage, answers: Sequence[QAction]) -> None:
        super().__init__(shell)
        self._shell, self._state, self._page = shell, state, page
        self._window_state = shell.windowState()
        self.previous_button = button(tr("Previous"), partial(self._turn, -1), "quiet")
        self.next_button = button(tr("Next puzzle"), partial(self._turn, +1), "quiet")
        self.leave_button = button(tr("Leave ({key})", key=key_text("Esc")), self.stop, "quiet")
        self.home_button = button(tr("Home"), shell.go_home, "quiet")
        asking = [action_button(action, "quiet", action.iconText()) for action in answers]
        self.controls = QWidget()
        self.controls.setLayout(
            row(self.previous_button, self.next_button, STRETCH, *asking, STRETCH, self.home_button, self.leave_button)
        )
        for each in (self.previous_button, self.next_button, *asking, self.home_button, self.leave_button):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        shell.centre.addWidget(self.controls)
        self._keys = [
            add_shortcut(shell, self._escape, "Esc"),
            add_shortcut(shell, partial(self._turn, -1), "PgUp"),  # what a presenter's remote control sends
            add_shortcut(shell, partial(self._turn, +1), "PgDown"),
        ]
        self._idle = QTimer(self, singleShot=True, interval=_CONTROLS_STAY_MS)
        self._idle.timeout.connect(self._hide_controls)
        # A hidden menu bar would take its items' keys with it.
        shell.addActions([action for menu in shell.menus.values() for action in menu.actions()])
        shell.setAttribute(Qt.WidgetAttribute.WA_Hover)
        shell.page_changed.connect(self._follow)
        shell.guards.insert(0, self._before_closing)

    def start(self) -> None:
        self._window_state = self._shell.windowState()
        self._shell.focus_page()
        self._shell.hide_docks_for(self)
        self._page.present(True)
        self._shell.say("")
        self._shell.installEventFilter(self)
        self._follow()
        self._shell.setWindowState(self._window_state | Qt.WindowState.WindowFullScreen)
        self._shell.focus_page()

    def stop(self) -> None:
        if self._page.presenting:
            self._shell.removeEventFilter(self)
            self._shell.setWindowState(self._window_state)
            self._page.present(False)
            self._follow()
            self._shell.restore_docks_for(self)
            self._shell.focus_page()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.HoverMove and self._at_puzzle:
            self._show_controls()
        return False

    @property
    def _at_puzzle(self) -> bool:
        return self._page.presenting and self._shell.pages.currentWidget() is self._page

    def _follow(self) -> None:
        """Any other page, such as a game's, keeps the menus and its own keys."""
        if self._shell.at_home:
            self.stop()
        self._shell.menuBar().setVisible(not self._at_puzzle)
        for key in self._keys:
            key.setEnabled(self._at_puzzle)
        policy = self.controls.sizePolicy()
        policy.setRetainSizeWhenHidden(self._at_puzzle)  # so that the cards do not move as the buttons come and go
        self.controls.setSizePolicy(policy)
        if self._at_puzzle:
            self._show_controls()
        else:
            self.controls.hide()

    def _show_controls(self) -> None:
        self.controls.show()
        self._idle.start()

    def _hide_controls(self) -> None:
        if not self.controls.underMouse():
            self.controls.hide()

    def _escape(self) -> None:
        if self._page.table.selected:
            self._page.table.clearSelection()
        else:
            self.stop()

    def _turn(self, step: int) -> None:
        puzzles, shown = self._state.editor.workspace.puzzles.all, self._state.puzzle
        if shown and 0 <= (place := [puzzle.id for puzzle in puzzles].index(shown.id) + step) < len(puzzles):
            self._state.turn_to(puzzles[place].name)

    def _before_closing(self) -> bool:
        """Stop presenting first, so that the window's usual size and docks are what is remembered."""
        self.stop()
        return True
