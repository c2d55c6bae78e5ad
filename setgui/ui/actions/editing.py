"""The Edit menu."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from setgui.language import first_of, tr
from setgui.set.boards.board import Board
from setgui.ui.kit.actions import show_history
from setgui.ui.kit.keys import REDO_KEYS
from setgui.ui.opener import Opener
from setgui.ui.set.puzzle_table import PuzzleTable
from setgui.ui.shell import Shell
from setgui.ui.window_state import WindowState
from setgui.workspace import edits
from setgui.workspace.card_list import card_list


class EditActions:
    def __init__(self, shell: Shell, state: WindowState, opener: Opener, table: PuzzleTable) -> None:
        self._shell, self._state, self._opener, self._table = shell, state, opener, table
        menu, keys = shell.menus["Edit"], QKeySequence.StandardKey
        self.undo = shell.action(menu, tr("&Undo"), state.undo, keys.Undo)
        self.redo = shell.action(menu, tr("&Redo"), state.redo, *REDO_KEYS)
        menu.addSeparator()
        self.cut = shell.action(menu, tr("Cu&t"), self._cut, keys.Cut)
        self.copy = shell.action(menu, tr("&Copy"), self._copy, keys.Copy)
        self.paste = shell.action(menu, tr("&Paste"), self._paste, keys.Paste)
        shell.action(
            menu, tr("Paste as &new puzzle"), lambda: opener.take(QApplication.clipboard().mimeData()), "Ctrl+Shift+V"
        )
        self.remove = shell.action(menu, tr("Re&move cards"), self._remove, "Delete", "Backspace")
        self.remove.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.select_all = shell.action(menu, tr("Select &all"), table.selectAll, keys.SelectAll)
        table.addActions([self.cut, self.copy, self.paste, self.remove, self.select_all])
        for signal in (state.puzzles_changed, state.view_changed, table.selection_changed, shell.page_changed):
            signal.connect(self._enable)
        self._enable()

    @property
    def _at_table(self) -> bool:
        page = self._shell.pages.currentWidget()
        return page is not None and page.isAncestorOf(self._table)

    def _enable(self) -> None:
        show_history(self.undo, self.redo, self._state.editor.history)
        for action in (self.cut, self.remove):
            action.setEnabled(self._at_table and bool(self._table.selected))
        for action in (self.copy, self.select_all):
            action.setEnabled(self._at_table and bool(self._table.cards))

    def _copy(self) -> None:

        QApplication.clipboard().setText(card_list(self._table.selected or self._table.cards))

    def _cut(self) -> None:
        self._copy()
        self._remove()

    def _remove(self) -> None:
        if self._state.puzzle:
            self._state.edit(edits.remove_cards, self._state.puzzle.name, self._table.selected)

    def _paste(self) -> None:
        self._opener.take(QApplication.clipboard().mimeData(), self._add_cards)

    def _add_cards(self, board: Board) -> None:
        puzzle = self._state.puzzle
        if not puzzle or not self._at_table:
            self._state.add_board(board)
            return
        present = [card for card in board.cards if card in puzzle.cards]
        if self._state.edit(edits.add_cards, puzzle.name, [card for card in board.cards if card not in present]):
            repeats = tr(
                "Already on the table: {cards}. The Edit menu can also paste as a new puzzle.",
                cards=first_of(present, 12),
            )
            lines = [repeats, *board.warnings] if present else board.warnings
            self._shell.say("\n".join(lines), "warning")
