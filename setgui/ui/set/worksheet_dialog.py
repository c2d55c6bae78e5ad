"""Printing Set worksheets, of puzzles in the workspace or of new ones."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QRadioButton, QWidget

from setgui.chance import new_seed
from setgui.paint.set.worksheets import Worksheets
from setgui.progress import Progress
from setgui.set.boards.board import Origin
from setgui.set.card import DECK
from setgui.set.deal import deal
from setgui.ui.kit.widgets import STRETCH, button, column, label, row
from setgui.ui.printing.dialog import PrintingDialog, Recipe
from setgui.ui.printing.fields import form, number_box
from setgui.workspace.puzzles import Puzzle

MOST_NEW = 200


class WorksheetDialog(PrintingDialog):
    """Starts with `current` ticked. New puzzles are printed and not stored; each page gives the seed that deals it."""

    def __init__(self, puzzles: Sequence[Puzzle], current: Puzzle | None, parent: QWidget | None) -> None:
        super().__init__("Print worksheets", "worksheets", parent)
        self._puzzles = [puzzle for puzzle in puzzles if puzzle.cards]
        self._seed = new_seed()
        self.existing, self.new = QRadioButton("&My puzzles"), QRadioButton("&New puzzles")
        self.list = QListWidget()
        self.list.setAccessibleName("Puzzles to print")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setMinimumHeight(60)
        self.list.setProperty("role", "field")
        self.list.ensurePolished()  # or the rows are measured without their padding
        first = self._puzzles.index(current) if current in self._puzzles else 0
        for place, puzzle in enumerate(self._puzzles):
            item = QListWidgetItem(puzzle.name, self.list)
            item.setCheckState(Qt.CheckState.Checked if place == first else Qt.CheckState.Unchecked)
        self.list.setCurrentRow(first)
        self.all_button = button("All", lambda: self._tick_all(Qt.CheckState.Checked), "quiet")
        self.none_button = button("None", lambda: self._tick_all(Qt.CheckState.Unchecked), "quiet")
        self.count = number_box(1, MOST_NEW, 5)
        self.cards = number_box(3, len(DECK), 12)
        self.sets = number_box(0, 1080, 6)
        self._batch = QWidget()
        self._batch.setLayout(
            form(
                ("&How many", self.count),
                ("&Cards in each", self.cards),
                ("S&ets in each", self.sets),
                ("", button("&Deal again", self._deal_again)),
            )
        )
        self.existing.setEnabled(bool(self._puzzles))
        (self.existing if self._puzzles else self.new).setChecked(True)
        self.new.toggled.connect(self._switch)
        self.list.itemChanged.connect(self.refresh)
        for box in (self.count, self.cards, self.sets):
            box.valueChanged.connect(self.refresh)
        note = label("One puzzle a page, then the answers. They can be solved in black and white.", "muted", wrap=True)
        heading = row(self.existing, STRETCH, self.all_button, self.none_button, spacing=2)
        self.lay_out(column(heading, self.list, self.new, self._batch, form(("P&aper", self.paper)), note))
        self._switch()

    def recipe(self, *, for_paper: bool) -> Recipe:
        paper = self.paper.currentText()
        if self.existing.isChecked():
            ticks = (self.list.item(place).checkState() for place in range(self.list.count()))
            chosen = [each for each, tick in zip(self._puzzles, ticks, strict=True) if tick == Qt.CheckState.Checked]
            return lambda progress: Worksheets(chosen, paper)
        seed, count, cards, sets = self._seed, self.count.value(), self.cards.value(), self.sets.value()

        def deal_all(progress: Progress) -> Worksheets:
            puzzles = []
            for place in range(count):
                progress.report("Dealing", place / count)
                puzzles.append(_new_puzzle(place + 1, cards, sets, seed + place))
            return Worksheets(puzzles, paper)

        return deal_all

    def _switch(self) -> None:
        self._batch.setEnabled(self.new.isChecked())
        for each in (self.list, self.all_button, self.none_button):
            each.setEnabled(self.existing.isChecked())
        self.page = 0
        self.refresh()

    def _tick_all(self, state: Qt.CheckState) -> None:
        for place in range(self.list.count()):
            self.list.item(place).setCheckState(state)

    def _deal_again(self) -> None:
        self._seed = new_seed()
        self.refresh()


@lru_cache(maxsize=2 * MOST_NEW)  # turning a page deals nothing again
def _new_puzzle(number: int, cards: int, sets: int, seed: int) -> Puzzle:
    return Puzzle(number, f"Puzzle {number}", deal(cards, seed, sets), Origin("deal", str(seed)))
