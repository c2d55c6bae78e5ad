"""Choosing a game."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QFormLayout, QLayout, QLineEdit, QRadioButton, QWidget

from setgui.console.slots import whole_number
from setgui.errors import UserError
from setgui.play.descriptions import title
from setgui.play.game import Game
from setgui.play.modes import FIND_ALL, MODES
from setgui.play.modes.mode import Mode
from setgui.ui.kit.widgets import STRETCH, Banner, button, column, label, row
from setgui.wording import excerpt
from setgui.workspace.puzzles import Puzzle


class NewGameDialog(QDialog):
    chosen = Signal(object, object)  # a mode, and a seed or None

    def __init__(self, puzzle: Puzzle | None, in_progress: Game | None, offered: Mode, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("New game")
        self.modes = {name: QRadioButton(mode.title) for name, mode in MODES.items()}
        self.seed = QLineEdit(placeholderText="any")
        self.problem = Banner()
        self.start_button = button("Start", self._start, "primary")
        self.start_button.setDefault(True)
        form = QFormLayout(horizontalSpacing=16, verticalSpacing=10)
        for name, choice in self.modes.items():
            form.addRow(choice, label(_about(puzzle) if name == FIND_ALL.name else MODES[name].summary, "muted"))
        form.addRow("&Seed", self.seed)
        form.addRow("", label("To race a friend, both enter the same seed: it gives the same deck.", "muted"))
        buttons = row(STRETCH, button("Cancel", self.reject), self.start_button)
        layout = column(form, self.problem, buttons, spacing=12, margin=16)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        find_all = self.modes[FIND_ALL.name]
        find_all.setEnabled(bool(puzzle and puzzle.cards))
        find_all.toggled.connect(self.seed.setDisabled)
        first = next(each for each in (self.modes[offered.name], *self.modes.values()) if each.isEnabled())
        first.setChecked(True)
        first.setFocus()
        if in_progress and in_progress.touched:
            self.problem.say(f"Starting gives up the game in progress ({excerpt(title(in_progress), 40)}).")

    def _start(self) -> None:
        mode = next(MODES[name] for name, choice in self.modes.items() if choice.isChecked())
        typed = self.seed.text().strip() if self.seed.isEnabled() else ""
        try:
            seed = whole_number(typed) if typed else None
        except UserError as error:
            self.problem.say(f"Seed: {error}", "error")
            return
        self.accept()
        self.chosen.emit(mode, seed)


def _about(puzzle: Puzzle | None) -> str:
    if not puzzle or not puzzle.cards:
        return "Find every set of a puzzle. First bring one in, such as the Daily Set."
    unofficial = " (unofficial)" * (puzzle.origin.kind == "offline")
    return f"Find every set of “{excerpt(puzzle.name, 30)}”{unofficial}. The cards stay."
