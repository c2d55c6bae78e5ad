"""How likely sets are, in fresh deals and over whole games. The figures show while a simulation runs."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QDialog, QGridLayout, QLabel, QSpinBox, QTabWidget, QWidget

from setgui.progress import Progress
from setgui.set.boards.board import DAILY_CARDS, DAILY_SETS, Board, Origin, dealt
from setgui.set.card import DECK
from setgui.set.deal import deal
from setgui.set.odds import figures
from setgui.set.odds.figures import TABLE, percent
from setgui.set.odds.simulation import DealOdds, GameOdds, simulate_deals, simulate_games
from setgui.set.sets import mean_sets
from setgui.ui.kit.jobs import BusyBar, Jobs
from setgui.ui.kit.settings import remember_fields
from setgui.ui.kit.widgets import (
    STRETCH,
    Banner,
    ElidedLabel,
    Panel,
    button,
    column,
    fit_to_screen,
    label,
    label_for,
    row,
)
from setgui.ui.set.odds.bar_plot import Bar, BarPlot
from setgui.wording import counted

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


_UNKNOWN = "–"


class DealsPage(OddsPage[DealOdds]):
    def __init__(self, new_seed: Callable[[], int]) -> None:
        super().__init__(new_seed, 1_000_000, figures.MOST_DEALS)
        self.cards = QSpinBox(minimum=1, maximum=len(DECK), value=TABLE)
        self.cards.setKeyboardTracking(False)
        self.plot = BarPlot("Sets among the cards")
        self._note = label(role="muted", wrap=True)
        remember_fields("odds", cards=self.cards, deals=self.trials)
        self.lay_out([("&Cards", self.cards), ("&Deals", self.trials)], [self.plot], self._note)
        self.cards.valueChanged.connect(self.run)
        self.plot.picked.connect(self._deal)

    def simulation(self, trials: int, seed: int) -> Callable[[Progress], Iterator[DealOdds]]:
        return partial(simulate_deals, self.cards.value(), trials, seed)

    def show_odds(self, odds: DealOdds) -> None:
        shares = [deals / odds.trials for deals in odds.counts]
        fewest = 0 if len(shares) <= 30 else next(sets for sets, share in enumerate(shares) if share)
        bars = [
            Bar(sets, share, f"{counted(sets, 'set')}: {counted(odds.counts[sets], 'deal')}, or {percent(share)}")
            for sets, share in enumerate(shares)
        ]
        self.plot.show_bars(bars[fewest:])
        no_set, mean = figures.chance_of_no_set(odds.cards), mean_sets(odds.cards)
        rows = [
            ("No set", percent(shares[0]), _UNKNOWN if no_set is None else percent(no_set)),
            ("Sets on average", f"{odds.mean:,.4f}", f"{mean:,.4f}"),
        ]
        if odds.cards == DAILY_CARDS:
            six = shares[DAILY_SETS] if len(shares) > DAILY_SETS else 0
            rows += [("Six sets, as in a Daily Set", percent(six), "about 2.33%")]
            rows += [("Most sets", str(len(shares) - 1), "14")]
        self.show_figures(counted(odds.trials, "deal"), rows)
        self._note.setText(
            "Any two cards are completed by just one of the other 79, so one triple in 79 is a set. Among "
            f"{counted(odds.cards, 'card')} that gives an average of {round(79 * mean):,} ÷ 79 sets."
        )

    def _deal(self, sets: int) -> None:
        if self.odds:
            seed = self.new_seed()
            work = partial(deal, self.odds.cards, seed, sets)
            self.jobs.start("Dealing", work, lambda hand: self.board_dealt.emit(dealt(hand, seed)), self.problem.say)


class GamesPage(OddsPage[GameOdds]):
    def __init__(self, new_seed: Callable[[], int]) -> None:
        super().__init__(new_seed, 100_000, figures.MOST_GAMES)
        self.stuck_plot = BarPlot("Tables of twelve with no set, by sets taken")
        self.left_plot = BarPlot("Cards left over at the end")
        remember_fields("odds", games=self.trials)
        note = label(figures.WHY_STUCK_MORE, wrap=True)
        self.lay_out([("&Games", self.trials)], [self.stuck_plot, self.left_plot], note)
        self.stuck_plot.picked.connect(self._deal_stuck)
        self.left_plot.picked.connect(self._deal_leftovers)

    def simulation(self, trials: int, seed: int) -> Callable[[Progress], Iterator[GameOdds]]:
        return partial(simulate_games, trials, seed)

    def show_odds(self, odds: GameOdds) -> None:
        stuck = {taken: odds.stuck_tables[taken] / tables for taken, tables in sorted(odds.tables.items())}
        self.stuck_plot.show_bars(
            [
                Bar(taken, share, f"After {counted(taken, 'set')}, {percent(share)} of tables of twelve have no set")
                for taken, share in stuck.items()
            ]
        )
        left = {cards: games / odds.trials for cards, games in odds.left.items()}
        self.left_plot.show_bars(
            [
                Bar(cards, share, f"{cards} cards left: {counted(odds.left[cards], 'game')}, or {percent(share)}")
                for cards, share in left.items()
            ]
        )
        rows = [
            ("No set in the first twelve", percent(stuck[0]), percent(figures.chance_of_no_set(TABLE) or 0)),
            ("No set in twelve during play", percent(odds.stuck), _UNKNOWN),
            ("No card left", percent(left[0]), "about 1.2%"),
            ("Three cards left", percent(left[3]), "never"),
        ]
        self.show_figures(counted(odds.trials, "game"), rows)

    def _deal_stuck(self) -> None:
        seed = self.new_seed()
        self.board_dealt.emit(dealt(deal(TABLE, seed, 0), seed))

    def _deal_leftovers(self, count: int) -> None:
        if count == 0:
            self.problem.say("Those games cleared the table, so there are no cards to show.", "plain")
        elif count == 3:
            self.problem.say("No game ends so: once 26 sets are taken, the last three cards are a set too.", "plain")
        elif self.odds and count in self.odds.leftovers:
            origin = Origin(detail="left over from a game")
            self.board_dealt.emit(Board(self.odds.leftovers[count], f"left-{count}", origin))
        else:
            self.problem.say(f"None of these games ended with {count} cards. Play more games to find one.", "plain")


class OddsDialog(QDialog):
    """It closes when it deals a board, so that the board can be seen, and keeps its figures for next time."""

    board_dealt = Signal(object)

    def __init__(self, new_seed: Callable[[], int], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Odds")
        self.deals, self.games = DealsPage(new_seed), GamesPage(new_seed)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.deals, "&Fresh deals")
        self.tabs.addTab(self.games, "&Whole games")
        self.setLayout(column(self.tabs, row(STRETCH, button("Close", self.reject)), margin=14))
        for page in (self.deals, self.games):
            page.board_dealt.connect(self.accept)
            page.board_dealt.connect(self.board_dealt)
            self.finished.connect(page.jobs.cancel)
        fit_to_screen(self, 900, 620)
