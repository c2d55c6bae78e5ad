"""The View menu's item for a projector."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtGui import QAction

from setgui.language import tr
from setgui.ui.set.presenter import Presenter
from setgui.ui.set.puzzle_page import PuzzlePage
from setgui.ui.shell import Shell
from setgui.ui.window_state import WindowState


class PresentingActions:
    """`answers` are the items that tell some of a puzzle's answer."""

    def __init__(self, shell: Shell, state: WindowState, page: PuzzlePage, answers: Sequence[QAction]) -> None:
        self._shell, self._state, self._page, self._answers = shell, state, page, answers
        shell.menus["View"].addSeparator()
        self.present = shell.action(
            "View", tr("P&resent"), self._toggle, "F11", tip=tr("The whole screen, for a projector")
        )
        shell.page_changed.connect(self._enable)
        state.view_changed.connect(self._enable)
        self._enable()

    @cached_property
    def presenter(self) -> Presenter:
        return Presenter(self._shell, self._state, self._page, self._answers)

    def _enable(self) -> None:
        """Presenting needs a puzzle, or a game or a review that has the whole window."""
        self.present.setEnabled(self._state.puzzle is not None or self._shell.docks_hidden)

    def _toggle(self) -> None:
        if self._page.presenting:
            self.presenter.stop()
        else:
            self.presenter.start()
