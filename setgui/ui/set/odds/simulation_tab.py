"""What both tabs of the Odds dialog have: a simulation that runs as its figures show."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QWidget

from setgui.progress import Progress
from setgui.ui.kit.jobs import BusyBar, Jobs
from setgui.ui.kit.widgets import STRETCH, Banner, ElidedLabel, Panel, button, column, label, label_for, row
from setgui.ui.set.odds.bar_plot import BarPlot

T = TypeVar("T")

Figure = tuple[str, str, str]  # what it is, as simulated, and as known

_MOST_FIGURES = 4
_INVITATION = "Click a bar to deal such a board."


class OddsPage(QWidget, Generic[T]):
    """A subclass gives `simulation` and `show_odds`, and calls `lay_out` once."""

    board_dealt = Signal(object)

    def __init__(self, new_seed: Callable[[], int], usual_trials: int, most_trials: int) -> None:
        super().__init__()
        self.new_seed = new_seed
        self.odds: T | None = None  # those on show
        self.jobs = Jobs(self)
        self._so_far: list[T] = []  # the running simulation's latest figures, which its thread replaces
        self.trials = QComboBox()
        for power in range(1, len(str(most_trials))):
            self.trials.addItem(f"{10**power:,}", 10**power)
        self.trials.setCurrentText(f"{usual_trials:,}")
        self.again_button = button("&Run again", self.run)
        self.problem = Banner()
        self.reading = ElidedLabel(_INVITATION, "muted")
        self.reading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._cells: list[list[QLabel]] = []
        self.jobs.progressed.connect(self._show_latest)
        self.jobs.stopped.connect(self._show_latest)

    def simulation(self, trials: int, seed: int) -> Callable[[Progress], Iterator[T]]:
        """What to run, on another thread, for the choices as they are now."""
        raise NotImplementedError

    def show_odds(self, odds: T) -> None:
        raise NotImplementedError

    def lay_out(self, fields: Sequence[tuple[str, QWidget]], plots: Sequence[BarPlot], note: QLabel) -> None:
        choices = row()
        for text, field in fields:
            choices.addWidget(label_for(text, field))
            choices.addWidget(field)
            choices.addSpacing(8)
        choices.addWidget(self.again_button)
        choices.addSpacing(8)
        choices.addWidget(BusyBar(self.jobs), 100)
        choices.addStretch(1)
        for plot in plots:
            plot.pointed.connect(
                lambda words: self.reading.setText(f"{words}. {_INVITATION}" if words else _INVITATION)
            )
        below = row(self._figure_table(), column(note, STRETCH), spacing=20)
        below.setStretch(1, 1)
        layout = column(choices, row(*plots, spacing=20), self.reading, self.problem, below, spacing=10)
        layout.setStretch(1, 1)
        layout.setContentsMargins(0, 12, 0, 0)
        self.setLayout(layout)
        self.trials.currentIndexChanged.connect(self.run)

    def showEvent(self, event: QShowEvent) -> None:
        if self.odds is None and not self.jobs.busy:
            self.run()

    def run(self) -> None:
        simulate = self.simulation(self.trials.currentData(), self.new_seed())
        so_far = self._so_far = []

        def work(progress: Progress) -> None:
            for odds in simulate(progress):
                so_far[:] = [odds]

        self.problem.say("")
        self.jobs.start("Simulating", work, lambda _: None, self.problem.say)

    def show_figures(self, trials: str, figures: Sequence[Figure]) -> None:
        rows = [("", trials, "Exact"), *figures]
        for place, cells in enumerate(self._cells):
            for cell, text in zip(cells, rows[place] if place < len(rows) else ("", "", ""), strict=True):
                cell.setText(text)

    @property
    def figures(self) -> list[tuple[str, ...]]:
        return [tuple(cell.text() for cell in cells) for cells in self._cells if cells[1].text()]

    def _show_latest(self) -> None:
        if self._so_far:
            self.odds = self._so_far[0]
            self.show_odds(self.odds)

    def _figure_table(self) -> Panel:
        panel = Panel()
        grid = QGridLayout(panel)
        grid.setContentsMargins(14, 10, 14, 10)
        grid.setHorizontalSpacing(18)
        for place in range(_MOST_FIGURES + 1):
            self._cells.append([label(role="" if place else "muted") for _ in range(3)])
            for at, cell in enumerate(self._cells[-1]):
                grid.addWidget(cell, place, at, Qt.AlignmentFlag.AlignRight if at else Qt.AlignmentFlag.AlignLeft)
        grid.setColumnMinimumWidth(1, self.fontMetrics().horizontalAdvance("100,000,000 games"))
        return panel
