"""Keeping a puzzle in step with a real table."""

from collections.abc import Sequence
from functools import partial

from setgui.set.boards.board import Board
from setgui.set.card import Card
from setgui.ui.kit.messages import open_once
from setgui.ui.opener import Opener
from setgui.ui.set.puzzle_page import PuzzlePage
from setgui.ui.shell import Shell
from setgui.ui.window_state import WindowState
from setgui.workspace import edits


class TableActions:
    """The items that replace or correct cards or take a new photo, in the Edit menu and the table's context menu."""

    def __init__(self, shell: Shell, state: WindowState, opener: Opener, page: PuzzlePage) -> None:
        self._shell, self._state, self._opener, self._page = shell, state, opener, page
        menu = shell.menus["Edit"]
        menu.addSeparator()
        tip = "Take the selected cards away, and put others in their places"
        self.replace = shell.action(menu, "Rep&lace cards…", self._replace, "Ctrl+R", tip=tip)
        self.correct = shell.action(menu, "C&orrect card…", partial(self._replace, correcting=True), "Ctrl+E")
        self.photo = shell.action(menu, "New p&hoto of this table…", self._choose_photo, "Ctrl+Shift+O")
        self.review = shell.action(menu, "Chec&k against the picture…", opener.review, "Ctrl+Shift+E")
        page.table.addActions([self.replace, self.correct])
        page.verdict.replace_wanted.connect(self.replace.trigger)
        page.verdict.correction_wanted.connect(self.correct.trigger)
        page.photo_wanted.connect(self.photo.trigger)
        page.review_wanted.connect(self.review.trigger)
        for signal in (state.view_changed, page.table.selection_changed, shell.page_changed):
            signal.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        puzzle = self._state.puzzle if self._shell.pages.currentWidget() is self._page else None
        selected = self._page.table.selected if puzzle else []
        self.replace.setEnabled(bool(selected))
        self.correct.setEnabled(len(selected) == 1)
        self.photo.setEnabled(puzzle is not None)
        self.review.setEnabled(bool(puzzle and puzzle.photo))

    def _replace(self, correcting: bool = False) -> None:
        from setgui.ui.set.card_dialogs import ReplaceDialog

        dialog = ReplaceDialog(self._state, self._page.table.selected, self._shell, correcting=correcting)
        dialog.photo_wanted.connect(self._choose_photo)
        dialog.finished.connect(self._shell.focus_page)
        open_once(dialog)

    def _choose_photo(self) -> None:
        from setgui.ui.kit.file_choosers import PICTURE_PATTERNS, choose_to_open

        puzzle, taken = self._state.puzzle, self._page.table.selected
        if puzzle and (path := choose_to_open(self._shell, "New photo", f"Pictures ({PICTURE_PATTERNS})")):
            self._opener.read_board(path, partial(self._take_photo, puzzle.name, taken))

    def _take_photo(self, name: str, taken: Sequence[Card], board: Board) -> None:
        """The photo may show the whole table, or only the cards that take the places of those `taken`."""
        from setgui.workspace.photo_edits import follow_table

        puzzle = self._state.editor.workspace.puzzles.find(name)
        if puzzle and len(board.cards) == len(taken) < len(puzzle.cards) and not set(board.cards) & set(puzzle.cards):
            if step := self._state.edit(edits.replace_cards, name, taken, board.cards):
                self._shell.say(" ".join([step.puzzle.news, *board.warnings]), "warning" if board.warnings else "plain")
        elif step := self._state.edit(follow_table, name, board):
            self._shell.say(
                step.puzzle.news or "No card of the table is in this photo. Undo brings the old table back."
            )
            if step.puzzle.photo and step.puzzle.photo.doubt:
                self._opener.review()
