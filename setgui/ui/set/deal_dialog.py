"""Dealing a new puzzle."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QLayout, QSpinBox, QWidget

from setgui.errors import UserError
from setgui.language import any_of, tr
from setgui.set.boards.board import dealt
from setgui.set.card import DECK, Card
from setgui.set.deal import deal, set_count_bounds
from setgui.set.sets import LEVELS
from setgui.ui.kit.jobs import BusyBar, Jobs
from setgui.ui.kit.settings import remember_fields
from setgui.ui.kit.widgets import STRETCH, Banner, button, column, label, row
from setgui.ui.seed_field import SeedField


class DealDialog(QDialog):
    board_dealt = Signal(object)

    def __init__(self, new_seed: Callable[[], int], parent: QWidget) -> None:
        super().__init__(parent)
        self._new_seed = new_seed
        self._jobs = Jobs(self)
        self.setWindowTitle(tr("Deal"))
        self.count = QSpinBox(minimum=1, maximum=len(DECK), value=12)
        self.exactly = QCheckBox(tr("&Exactly this many sets"))
        self.sets = QSpinBox(value=6)
        self.exactly.setMinimumHeight(self.sets.sizeHint().height())  # or the form sets it above its field
        self.sets.setEnabled(False)
        self.sets.setAccessibleName(tr("Number of sets"))
        self.level = LevelBox()
        self.seed = SeedField()
        self.problem = Banner()
        self.deal_button = button(tr("Deal"), self._deal, "primary")
        self.deal_button.setDefault(True)
        form = QFormLayout(horizontalSpacing=16, verticalSpacing=10)
        form.addRow(tr("&Cards"), self.count)
        form.addRow(self.exactly, self.sets)
        form.addRow(tr("&Difficulty"), self.level)
        form.addRow(tr("&Seed"), self.seed)
        note = label(tr("The same seed gives the same deal on every machine."), "muted")
        buttons = row(STRETCH, button(tr("Cancel"), self.reject), self.deal_button)
        layout = column(form, note, self.problem, BusyBar(self._jobs), buttons, spacing=12, margin=16)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.exactly.toggled.connect(self.sets.setEnabled)
        self.count.valueChanged.connect(self._bound_sets)
        self.finished.connect(self._jobs.cancel)
        self._bound_sets(self.count.value())
        remember_fields(
            "deal", cards=self.count, exactly=self.exactly, sets=self.sets, level=self.level, seed=self.seed
        )
        self.count.selectAll()

    def _bound_sets(self, count: int) -> None:
        self.sets.setRange(*set_count_bounds(count))

    def _deal(self) -> None:
        count, sets = self.count.value(), self.sets.value() if self.exactly.isChecked() else None
        try:
            given = self.seed.seed()
        except UserError as error:
            self._refuse(str(error))
            return
        seed, level = self._new_seed() if given is None else given, self.level.currentData()

        def done(cards: tuple[Card, ...]) -> None:
            self.seed.clear()  # it has been used, and would deal the same cards next time
            self.accept()
            self.board_dealt.emit(dealt(cards, seed, level))

        self.problem.say("")
        self._jobs.start(tr("Dealing"), lambda progress: deal(count, seed, sets, progress, level), done, self._refuse)

    def _refuse(self, message: str) -> None:
        self.problem.say(message, "error")


class LevelBox(QComboBox):
    """Its `currentData` is a key of `LEVELS`, or None for any."""

    def __init__(self) -> None:
        super().__init__()
        self.setToolTip(tr("In how many of the four features the cards of each set differ"))
        self.addItem(tr("Any"), None)
        for level, counts in LEVELS.items():
            self.addItem(
                tr("{level}: {counts} features differ", level=tr(level).capitalize(), counts=any_of(counts)), level
            )
