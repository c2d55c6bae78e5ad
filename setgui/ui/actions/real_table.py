"""Whether there is a set on a real table, and keeping its puzzle in step with it."""

from collections.abc import Sequence
from functools import partial

from setgui.language import tr, trn
from setgui.phones.switch import Phones
from setgui.set.answers import Reveal
from setgui.set.boards.board import Board
from setgui.set.card import Card
from setgui.ui.kit.messages import open_once
from setgui.ui.opener import Opener
from setgui.ui.puzzle_view import PuzzleView, PuzzleWidgets
from setgui.ui.shell import Shell
from setgui.ui.window_state import WindowState
from setgui.workspace import edits

_FULL_TABLE = 12


class TableActions:
    """`table_photo` starts the job. The other items replace or correct cards, or take a new photo."""

    def __init__(self, shell: Shell, state: WindowState, opener: Opener, view: PuzzleView) -> None:
        self._shell, self._state, self._opener, self._view = shell, state, opener, view
        tip = tr("From a photo, a screenshot or a card list")
        self.table_photo = shell.action("File", tr("&Is there a set on my table?"), self._ask_for_table, tip=tip)
        shell.menus["File"].insertAction(shell.menus["File"].actions()[0], self.table_photo)
        menu = shell.menus["Edit"]
        menu.addSeparator()
        tip = tr("Take the selected cards away, and put others in their places")
        self.replace = shell.action(menu, tr("Rep&lace cards…"), self._replace, "Ctrl+R", tip=tip)
        self.correct = shell.action(menu, tr("C&orrect card…"), partial(self._replace, correcting=True), "Ctrl+E")
        self.photo = shell.action(menu, tr("New p&hoto of this table…"), self._choose_photo, "Ctrl+Shift+O")
        self.review = shell.action(menu, tr("Chec&k against the picture…"), opener.review, "Ctrl+Shift+E")
        view.built.connect(self._join)
        view.changed.connect(self._enable)
        self._enable()

    def _join(self, widgets: PuzzleWidgets) -> None:
        page = widgets.page
        page.table.addActions([self.replace, self.correct])
        page.selection.take_button.clicked.connect(self._take_set)
        page.selection.correct_button.clicked.connect(self.correct.trigger)
        page.photo_button.clicked.connect(self.photo.trigger)
        page.review_button.clicked.connect(self.review.trigger)

    def _enable(self) -> None:
        puzzle, selected = self._state.puzzle if self._view.showing else None, self._view.selected
        self.replace.setEnabled(bool(selected))
        self.correct.setEnabled(len(selected) == 1)
        self.photo.setEnabled(puzzle is not None)
        self.review.setEnabled(bool(puzzle and puzzle.photo))

    def _ask_for_table(self) -> None:
        from setgui.ui.set.table_dialog import TableDialog

        open_once(
            TableDialog(self._state.core.part(Phones), self._answer, self._shell, pick_by_hand=self._pick_by_hand)
        )

    def _answer(self, board: Board) -> None:
        if self._opener.add_board(board):
            self._state.reveal(Reveal.WHETHER)
            self._shell.focus_page()

    def _pick_by_hand(self) -> None:
        from setgui.ui.set.card_dialogs import PickerDialog

        if step := self._state.edit(edits.add_empty):
            dialog = PickerDialog(self._state, self._shell)
            dialog.finished.connect(partial(self._answer_picked, step.puzzle.name))
            open_once(dialog)

    def _answer_picked(self, name: str, _result: int) -> None:
        if (puzzle := self._state.puzzle) and puzzle.name == name:
            if puzzle.cards:
                self._state.reveal(Reveal.WHETHER)
            else:
                self._state.edit(edits.remove_puzzle, name)

    def _take_set(self) -> None:
        """As in a game, new cards come only if fewer than twelve would be left."""
        puzzle, taken = self._state.puzzle, self._view.widgets.page.cards_in_hand
        if puzzle and (left := len(puzzle.cards) - len(taken)) >= _FULL_TABLE:
            if self._state.edit(edits.remove_cards, puzzle.name, taken):
                self._state.hide_answer()
                self._shell.say(
                    trn(
                        "{count} card is left, so no new ones are dealt.",
                        "{count} cards are left, so no new ones are dealt.",
                        left,
                    )
                )
        else:
            self._replace()

    def _replace(self, correcting: bool = False) -> None:
        from setgui.ui.set.card_dialogs import ReplaceDialog

        taken = self._view.widgets.page.cards_in_hand
        dialog = ReplaceDialog(self._state, taken, self._choose_photo, self._shell, correcting=correcting)
        dialog.finished.connect(self._shell.focus_page)
        open_once(dialog)

    def _choose_photo(self) -> None:
        from setgui.ui.set.table_dialog import TableDialog

        if puzzle := self._state.puzzle:
            use = partial(self._take_photo, puzzle.name, self._view.widgets.page.cards_in_hand)
            open_once(TableDialog(self._state.core.part(Phones), use, self._shell, puzzle=puzzle))

    def _take_photo(self, name: str, taken: Sequence[Card], board: Board) -> None:
        """The photo may show the whole table, or only the cards that take the places of those `taken`."""
        from setgui.workspace.photo_edits import follow_table  # loads Pillow and numpy

        puzzle = self._state.editor.workspace.puzzles.find(name)
        if puzzle and len(board.cards) == len(taken) < len(puzzle.cards) and not set(board.cards) & set(puzzle.cards):
            if step := self._state.edit(edits.replace_cards, name, taken, board.cards):
                news = step.puzzle.news_in_brief
                if board.warnings:
                    self._shell.say(f"{news} {tr('The photo was hard to read, so check them.')}", "warning")
                else:
                    self._shell.say(news)
        elif step := self._state.edit(follow_table, name, board):
            self._shell.say(
                step.puzzle.news_in_brief
                or tr("No card of the table is in this photo. Undo brings the old table back.")
            )
            if step.puzzle.photo and step.puzzle.photo.doubt:
                self._opener.review()
