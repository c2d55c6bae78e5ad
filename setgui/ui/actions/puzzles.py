"""The Puzzle menu."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from setgui.language import tr
from setgui.set.answers import Reveal
from setgui.ui.kit.messages import open_once
from setgui.ui.set.puzzle_list import PuzzlePanel
from setgui.ui.shell import Dock, Shell
from setgui.ui.window_state import WindowState
from setgui.workspace import edits
from setgui.workspace.workspace import Step, Workspace

if TYPE_CHECKING:
    from setgui.ui.set.odds.odds_dialog import OddsDialog


class PuzzleActions:
    def __init__(
        self, shell: Shell, state: WindowState, panel: PuzzlePanel, dock: Dock, new_seed: Callable[[], int]
    ) -> None:
        self._shell, self._state, self._panel, self._dock, self._new_seed = shell, state, panel, dock, new_seed
        menu = shell.menus["Puzzle"]
        self.deal = shell.action(menu, tr("&Deal…"), self._deal, "Ctrl+D", tip=tr("Cards from a shuffled deck"))
        self.pick = shell.action(
            menu, tr("&Add cards…"), self._pick, "Ctrl+K", tip=tr("Copy a board, a click for each card")
        )
        menu.addSeparator()
        self.whether = shell.action(menu, tr("&Is there a set?"), partial(self._reveal, Reveal.WHETHER), "Ctrl+1")
        self.count = shell.action(menu, tr("How man&y?"), partial(self._reveal, Reveal.COUNT), "Ctrl+2")
        solve = partial(self._reveal, Reveal.SETS)
        self.solve = shell.action(menu, tr("&Solve"), solve, "Ctrl+Return", "F5", tip=tr("Show every set"))
        self.hide = shell.action(menu, tr("&Hide solution"), state.hide_answer, "Shift+F5")
        menu.addSeparator()
        self.rename = shell.action(menu, tr("&Rename"), self._rename, "F2")
        self.duplicate = shell.action(
            menu, tr("D&uplicate"), lambda: self._edit(edits.duplicate_puzzle), "Ctrl+Shift+D"
        )
        self.remove = shell.action(menu, tr("Re&move"), lambda: self._edit(edits.remove_puzzle), "Delete")
        self.remove.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # Delete acts on what has the focus
        menu.addSeparator()
        shell.action(menu, tr("&Find puzzle"), self._find, QKeySequence.StandardKey.Find)
        shell.action("Tools", tr("&Odds…"), lambda: self.odds_dialog.open(), tip=tr("How likely sets are"))
        panel.list.addActions([self.rename, self.duplicate, self.remove])
        state.view_changed.connect(self._enable)
        self._enable()

    @cached_property
    def odds_dialog(self) -> OddsDialog:
        from setgui.ui.set.odds.odds_dialog import OddsDialog

        return OddsDialog(self._new_seed, self._state.add_board, self._shell)

    def _enable(self) -> None:
        state = self._state
        for action in (self.rename, self.duplicate, self.remove):
            action.setEnabled(state.puzzle is not None)
        for action in (self.whether, self.count, self.solve):
            action.setEnabled(state.puzzle is not None and not state.answers_hidden)
        self.hide.setEnabled(bool(state.revealed))

    def _edit(self, edit: Callable[[Workspace, str], Step]) -> None:
        if self._state.puzzle:
            self._state.edit(edit, self._state.puzzle.name)

    def _reveal(self, wanted: Reveal) -> None:
        if self._state.puzzle:
            self._state.turn_to(self._state.puzzle.name)
            self._state.reveal(wanted)

    def _deal(self) -> None:
        from setgui.ui.set.deal_dialog import DealDialog

        dialog = DealDialog(self._new_seed, self._shell)
        dialog.board_dealt.connect(self._state.add_board)
        open_once(dialog)

    def _pick(self) -> None:
        from setgui.ui.set.card_dialogs import PickerDialog

        if self._state.puzzle or self._state.edit(edits.add_empty):
            open_once(PickerDialog(self._state, self._shell))

    def _rename(self) -> None:
        self._dock.reveal()
        self._panel.rename()

    def _find(self) -> None:
        self._dock.reveal()
        self._panel.filter.setFocus()
        self._panel.filter.selectAll()
