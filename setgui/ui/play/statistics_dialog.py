"""The player's progress: times, habits and every past game."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QDialog, QLayout, QTabWidget, QWidget

from setgui.errors import UserError
from setgui.files.writing import write_bytes
from setgui.play import results, statistics
from setgui.play.game import AnyGame
from setgui.play.results import AnyReview, clock_text, review_of
from setgui.play.set import habits
from setgui.play.set.mode import feature_count
from setgui.progress import Progress
from setgui.ui.kit.file_choosers import choose_to_save
from setgui.ui.kit.jobs import BusyBar, Jobs
from setgui.ui.kit.keys import add_shortcut
from setgui.ui.kit.messages import ask
from setgui.ui.kit.saving import Saving
from setgui.ui.kit.widgets import STRETCH, Banner, button, column, fit_to_screen, label, row
from setgui.ui.play.figures import Bars, TextGrid, TimePlot
from setgui.wording import counted
from setgui.workspace.games import Games

_HABIT_GAMES = 200  # the latest ones, since habits change
_SUMMARY_ROWS = 7
_HISTORY_HEADINGS = "Started", "Mode", "Deal and scores", "Time", "Found", "Wrong", "Help"


class StatisticsDialog(QDialog):
    def __init__(self, games: Games, show_review: Callable[[AnyReview], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Statistics")
        self._games, self._show_review = games, show_review
        self._past: Sequence[AnyGame] = ()
        self._groups: dict[str, list[AnyGame]] = {}
        self.jobs = Jobs(self)
        self.tabs = QTabWidget()
        self.tabs.addTab(_tab(self._times()), "&Times")
        self.tabs.addTab(_tab(self._habits()), "What you &miss")
        self.tabs.addTab(_tab(self._history()), "&History")
        self.message = Banner()
        self.export_button = button("&Export as CSV…", self._export)
        self.clear_button = button("C&lear history…", self._clear)
        close = button("Close", self.reject, "primary")
        close.setDefault(True)
        buttons = row(self.export_button, self.clear_button, STRETCH, close)
        self.setLayout(column(self.tabs, self.message, BusyBar(self.jobs), buttons, margin=14))
        fit_to_screen(self, 960, 580)
        self.finished.connect(self.jobs.cancel)
        self._show(0, [])
        self._load()

    def _times(self) -> QLayout:
        self.streaks = label(role="heading")
        headings = ["Mode", "Games", "Finished", "Assisted", "Best", "Median", "Accuracy"]
        self.summary = TextGrid("Results by mode", headings, 0)
        self.plotted = QComboBox()
        self.plotted.setAccessibleName("Mode to plot")
        self.plotted.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.plot = TimePlot()
        self.plotted.currentTextChanged.connect(self._plot)
        self.summary.clicked.connect(lambda index: self.plotted.setCurrentIndex(index.row()))
        note = label("Best and median leave out games with others, and assisted ones (hollow dots).", "muted")
        return column(self.streaks, self.summary, row(self.plotted, STRETCH, note), self.plot)

    def _habits(self) -> QLayout:
        self.advice = label(role="heading", wrap=True)
        self.paces, self.slips = Bars("Time to find a set"), Bars("Wrong claims by feature")
        paces = label("Median time to find a set without a hint, by how many features differ", "muted")
        slips = label("Wrong claims, by the feature that broke them", "muted")
        scope = label(f"From the Set games that you played alone, among your last {_HABIT_GAMES} games.", "muted")
        return column(self.advice, paces, self.paces, slips, self.slips, STRETCH, scope, spacing=14)

    def _history(self) -> QLayout:
        self.history = TextGrid("Past games", _HISTORY_HEADINGS, 2)
        self.review_button = button("&Review this game", self._review)
        self.history.doubleClicked.connect(self._review)
        add_shortcut(self.history, self._review, "Return", "Enter", needs_focus=True)
        return column(self.history, row(STRETCH, self.review_button))

    def _load(self) -> None:
        try:
            stored = self._games.past_games()
        except UserError as error:
            self._refuse(str(error))
            return
        self.jobs.start("Reading past games", stored.read, partial(self._show, stored.count), self._refuse)

    def _show(self, stored: int, past: Sequence[AnyGame]) -> None:
        self._past, self._groups = past, statistics.by_category(past)
        if damaged := stored - len(past):
            self.message.say(f"{counted(damaged, 'record is', 'records are')} damaged, and left out.")
        for each in (self.export_button, self.review_button, self.plotted):
            each.setEnabled(bool(past))
        self.clear_button.setEnabled(bool(stored))
        streaks = statistics.streaks(past, self._games.clock()).items()
        shown = [statistics.streak_text(daily, run) for daily, run in streaks if run.longest or daily == "daily"]
        self.streaks.setText("   ·   ".join(shown))
        groups = list(self._groups.items())
        self.summary.show_rows(len(groups), lambda place: _summary_row(*groups[place]))
        self.summary.fit_rows(_SUMMARY_ROWS)
        self.plotted.clear()
        self.plotted.addItems(list(self._groups))
        if past:
            self.plotted.setCurrentText(past[-1].position.labels.category)
        self._plot()
        self.history.show_rows(len(past), lambda place: _history_row(past[-1 - place]))
        self.history.selectRow(0)
        self._show_habits()

    def _plot(self) -> None:
        self.plot.show_games(self._groups.get(self.plotted.currentText(), []))

    def _show_habits(self) -> None:
        games = self._past[-_HABIT_GAMES:]
        paces, slips = habits.paces(games), habits.slips(games)
        self.advice.setText(habits.advice(paces, slips))
        self.paces.show_rows([_pace_row(count, pace) for count, pace in paces.items()])
        self.slips.show_rows([(name.capitalize(), count, f"{count:,}") for name, count in slips.items()])

    def _review(self) -> None:
        if (chosen := self.history.currentIndex().row()) < 0:
            return
        place = len(self._past) - 1 - chosen
        self.accept()
        self._show_review(review_of(self._past[place], self._past[:place]))

    def _export(self) -> None:
        if path := choose_to_save(self, "Export history", "set-history.csv", "CSV files (*.csv)"):
            done = f"Wrote {counted(len(self._past), 'game')} to {path}."
            saving = Saving(path)
            work = partial(saving.noting(_write_csv), path, self._past)
            self.jobs.start("Writing the history", work, lambda _: saving.tell(self.message, done), self._refuse)

    def _clear(self) -> None:
        text = "Erase every past game, with the times and the streaks? This cannot be undone."
        if ask(self, "Clear history", text, "Erase them") is not None:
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


def _summary_row(title: str, games: Sequence[AnyGame]) -> list[str]:
    summary = statistics.summary(games)
    counts = [f"{count:,}" for count in (summary.games, summary.finished, summary.assisted)]
    times = ["–" if time is None else clock_text(time) for time in (summary.best, summary.median)]
    return [title, *counts, *times, "–" if summary.accuracy is None else f"{summary.accuracy:.0%}"]


def _history_row(game: AnyGame) -> list[str]:
    labels, time = game.position.labels, clock_text(game.watch.banked)
    about = labels.source if game.seed is None else f"seed {game.seed}"
    return [
        results.started_text(game),
        labels.category,
        about if game.solo else f"{about} · {results.scores_text(game)}",
        f"gave up at {time}" if game.outcome == "resigned" else time,
        f"{len(game.finds):,}",
        f"{len(game.misses):,}",
        results.help_text(game) if game.assisted else "–",
    ]


def _pace_row(count: int, pace: habits.Pace) -> tuple[str, float, str]:
    caption = "none yet" if pace.median is None else f"{pace.median:,.1f} s, from {counted(pace.finds, 'set')}"
    return feature_count(count).removeprefix("all ").capitalize(), pace.median or 0, caption
