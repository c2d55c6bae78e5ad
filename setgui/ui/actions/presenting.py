"""The View menu's item for a projector."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from setgui.language import tr
from setgui.ui.puzzle_view import PuzzleView
from setgui.ui.shell import Shell
from setgui.ui.window_state import WindowState

if TYPE_CHECKING:
    from setgui.ui.set.presenter import Presenter


class PresentingActions:
    """`answers` are the items that tell some of a puzzle's answer."""

    def __init__(self, shell: Shell, state: WindowState, view: PuzzleView, answers: Sequence[QAction]) -> None:
        self._shell, self._state, self._view, self._answers = shell, state, view, answers
        shell.menus["View"].addSeparator()
        self.present = shell.action(
            "View", tr("P&resent"), self._toggle, "F11", tip=tr("The whole screen, for a projector")
        )
        shell.page_changed.connect(self._enable)
        self._enable()

    @cached_property
    def presenter(self) -> Presenter:
        from setgui.ui.set.presenter import Presenter

        return Presenter(self._shell, self._state, self._view.widgets.page, self._answers)

    def _enable(self) -> None:
        """Presenting needs a puzzle, or a game or a review that has the whole window."""
        self.present.setEnabled(self._view.showing or self._shell.docks_hidden)

    def _toggle(self) -> None:
        if self._view.widgets.page.presenting:
            self.presenter.stop()
        else:
            self.presenter.start()
