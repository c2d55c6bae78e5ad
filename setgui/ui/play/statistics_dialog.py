"""The player's progress: times, the rating in Practice and every past game."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QDialog, QLayout, QTabWidget, QWidget

from setgui.errors import UserError
from setgui.files.writing import write_bytes
from setgui.language import localised, tr, trc, trn
from setgui.play import results, statistics
from setgui.play.game import AnyGame
from setgui.play.modes import PRACTICE
from setgui.play.results import AnyReview, clock_text, review_of
from setgui.progress import Progress
from setgui.ui.kit.file_choosers import choose_to_save
from setgui.ui.kit.jobs import BusyBar, Jobs
from setgui.ui.kit.keys import add_shortcut
from setgui.ui.kit.messages import ask
from setgui.ui.kit.saving import Saving
from setgui.ui.kit.widgets import STRETCH, Banner, button, column, fit_to_screen, label, row
from setgui.ui.learn.practice_plots import PracticePlots
from setgui.ui.play.figures import Dot, LinePlot, TextGrid
from setgui.workspace.games import Games

_TIME_STEPS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)
_SUMMARY_ROWS = 5


class StatisticsDialog(QDialog):
    def __init__(self, games: Games, show_review: Callable[[AnyReview], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Statistics"))
        self._games, self._show_review = games, show_review
        self._past: Sequence[AnyGame] = ()
        self._groups: dict[str, list[AnyGame]] = {}
        self.jobs = Jobs(self)
        self.tabs = QTabWidget()
        self.tabs.addTab(_tab(self._times()), tr("&Times"))
        self.practice = PracticePlots()
        self.tabs.addTab(self.practice, tr("&Practice"))
        self.tabs.addTab(_tab(self._history()), tr("&History"))
        self.message = Banner()
        self.export_button = button(tr("&Export as CSV…"), self._export)
        self.clear_button = button(tr("C&lear history…"), self._clear)
        close = button(tr("Close"), self.reject, "primary")
        close.setDefault(True)
        buttons = row(self.export_button, self.clear_button, STRETCH, close)
        self.setLayout(column(self.tabs, self.message, BusyBar(self.jobs), buttons, margin=14))
        fit_to_screen(self, 960, 580)
        self.finished.connect(self.jobs.cancel)
        self._show(0, [])
        self._load()

    def _times(self) -> QLayout:
        self.streaks = label(role="heading")
        counts = (
            tr("Games"),
            tr("Finished"),
            tr("Assisted"),
            trc("game", "Won"),
            trc("game", "Tied"),
            trc("game", "Lost"),
        )
        headings = [tr("Mode"), *counts, tr("Best"), tr("Median"), tr("Accuracy")]
        self.summary = TextGrid(tr("Results by mode"), headings, 0)
        self.plotted = QComboBox()
        self.plotted.setAccessibleName(tr("Mode to plot"))
        self.plotted.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        empty = tr("Finish a game alone to see its time here.")
        self.plot = LinePlot(tr("Plot of times"), empty, clock_text, _TIME_STEPS)
        self.plotted.currentIndexChanged.connect(self._plot)
        self.summary.clicked.connect(lambda index: self.plotted.setCurrentIndex(index.row()))
        note = tr("Won, tied and lost are against computers. Times are of games alone; hollow dots had help.")
        choice = row(self.plotted, label(note, "muted", wrap=True), spacing=12)
        choice.setStretch(1, 1)
        return column(self.streaks, self.summary, choice, self.plot, spacing=6)

    def _history(self) -> QLayout:
        about = tr("Started"), tr("Mode"), tr("Result")
        self.history = TextGrid(
            tr("Past games"), [*about, tr("Time"), tr("Found"), tr("Wrong"), trc("hints", "Help")], 2
        )
        self.review_button = button(tr("&Review this game"), self._review)
        self.history.doubleClicked.connect(self._review)
        add_shortcut(self.history, self._review, "Return", "Enter", needs_focus=True)
        return column(self.history, row(STRETCH, self.review_button))

    def _load(self) -> None:
        try:
            stored = self._games.past_games()
        except UserError as error:
            self._refuse(str(error))
            return
        self.jobs.start(tr("Reading past games"), stored.read, partial(self._show, stored.count), self._refuse)

    def _show(self, stored: int, past: Sequence[AnyGame]) -> None:
        self._past, self._groups = past, statistics.by_category(past)
        if damaged := stored - len(past):
            self.message.say(
                trn("{count} record is damaged, and left out.", "{count} records are damaged, and left out.", damaged)
            )
        for each in (self.export_button, self.review_button, self.plotted):
            each.setEnabled(bool(past))
        self.clear_button.setEnabled(bool(stored))
        streaks = statistics.streaks(past, self._games.clock()).items()
        shown = [statistics.streak_text(daily, run) for daily, run in streaks if run.longest or daily == "daily"]
        self.streaks.setText("   ·   ".join(shown))
        groups = list(self._groups.values())
        self.summary.show_rows(len(groups), lambda place: _summary_row(groups[place]))
        self.summary.fit_rows(_SUMMARY_ROWS)
        self.plotted.clear()
        for category, games in self._groups.items():
            self.plotted.addItem(games[0].position.category_title, category)
        if past:
            self.plotted.setCurrentIndex(self.plotted.findData(past[-1].position.labels.category))
        self._plot()
        self.history.show_rows(len(past), lambda place: _history_row(past[-1 - place]))
        self.history.selectRow(0)
        self.practice.show_games(past)
        if past and past[-1].position.mode is PRACTICE:
            self.tabs.setCurrentWidget(self.practice)

    def _plot(self) -> None:
        games = self._groups.get(self.plotted.currentData(), [])
        timed = (game for game in games if game.outcome == "finished" and game.solo)
        self.plot.show_dots([Dot(game.watch.banked, game.started[:10], game.assisted) for game in timed])

    def _review(self) -> None:
        if (chosen := self.history.currentIndex().row()) < 0:
            return
        place = len(self._past) - 1 - chosen
        self.accept()
        self._show_review(review_of(self._past[place], self._past[:place]))

    def _export(self) -> None:
        if path := choose_to_save(self, tr("Export history"), "set-history.csv", tr("CSV files (*.csv)")):
            done = trn("Wrote {count} game to {path}.", "Wrote {count} games to {path}.", len(self._past), path=path)
            saving = Saving(path)
            work = partial(saving.noting(_write_csv), path, self._past)
            self.jobs.start(tr("Writing the history"), work, lambda _: saving.tell(self.message, done), self._refuse)

    def _clear(self) -> None:
        text = tr("Erase every past game, with the times and the streaks? This cannot be undone.")
        if ask(self, tr("Clear history"), text, tr("Erase them")) is not None:
            try:
                self._games.clear_records()
            except UserError as error:
                self._refuse(str(error))
            else:
                self.message.say("")
                self._show(0, [])

    def _refuse(self, message: str) -> None:
        self.message.say(message, "error")


def _tab(layout: QLayout) -> QWidget:
    layout.setContentsMargins(0, 12, 0, 0)
    tab = QWidget()
    tab.setLayout(layout)
    return tab


def _write_csv(path: Path, games: Sequence[AnyGame], progress: Progress) -> None:
    write_bytes(path, statistics.history_csv(games, progress))


def _summary_row(games: Sequence[AnyGame]) -> list[str]:
    summary = statistics.summary(games)
    counts = map(localised, (summary.games, summary.finished, summary.assisted))
    against = summary.won, summary.tied, summary.lost
    times = ["–" if time is None else clock_text(time) for time in (summary.best, summary.median)]
    accuracy = "–" if summary.accuracy is None else localised(summary.accuracy, ".0%")
    return [
        games[0].position.category_title,
        *counts,
        *(localised(count) if any(against) else "–" for count in against),
        *times,
        accuracy,
    ]


def _history_row(game: AnyGame) -> list[str]:
    time = clock_text(game.watch.banked)
    verdicts = {"won": trc("game", "Won"), "tied": trc("game", "Tied"), "lost": trc("game", "Lost"), None: ""}
    scores = "" if game.solo else results.scores_text(game)
    return [
        results.started_text(game),
        game.position.category_title,
        " · ".join(filter(None, (verdicts[statistics.against_computers(game)], results.source_title(game), scores))),
        tr("gave up at {time}", time=time) if game.outcome == "resigned" else time,
        localised(len(game.finds)),
        localised(len(game.misses)),
        results.help_text(game) if game.assisted else "–",
    ]
