"""The player's progress: times, habits and every past game."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtWidgets import QComboBox, QDialog, QLayout, QTabWidget, QWidget

from setgui.errors import UserError
from setgui.files.writing import write_bytes
from setgui.play import statistics
from setgui.play.game import Game
from setgui.play.history_csv import history_csv
from setgui.play.stopwatch import clock_text
from setgui.play.stored import from_text
from setgui.progress import Progress
from setgui.ui.kit.messages import ask, choose_to_save
from setgui.ui.kit.widgets import STRETCH, Banner, button, column, fit_to_screen, label, row
from setgui.ui.kit.worker import BusyBar, Worker
from setgui.ui.play.charts import Bars, TimePlot
from setgui.ui.play.text_table import TextTable
from setgui.wording import counted
from setgui.workspace.games import Games


class StatisticsDialog(QDialog):
    def __init__(self, games: Games, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Statistics")
        self._games = games
        self._past: Sequence[Game] = ()
        self._groups: dict[str, list[Game]] = {}
        self.worker = Worker(self)
        self.tabs = QTabWidget()
        self.tabs.addTab(_tab(self._times()), "&Times")
        self.tabs.addTab(_tab(self._habits()), "What you &miss")
        self.history = TextTable(
            "Past games", ["Started", "Mode", "Puzzle or seed", "Time", "Found", "Wrong", "Hints"], 2
        )
        self.tabs.addTab(_tab(column(self.history)), "&History")
        self.message = Banner()
        self.export_button = button("&Export as CSV…", self._export)
        self.clear_button = button("C&lear history…", self._clear)
        close = button("Close", self.reject, "primary")
        close.setDefault(True)
        buttons = row(self.export_button, self.clear_button, STRETCH, close)
        self.setLayout(column(self.tabs, self.message, BusyBar(self.worker), buttons, margin=14))
        fit_to_screen(self, 780, 560)
        self.finished.connect(self.worker.cancel)
        self._show([])
        self._load()

    def _times(self) -> QLayout:
        self.streaks = label(role="heading")
        headings = ["Mode", "Games", "Finished", "With hints", "Best", "Median", "Accuracy"]
        self.summary = TextTable("Results by mode", headings, 0)
        self.plotted = QComboBox()
        self.plotted.addItems(list(statistics.by_category([])))
        self.plotted.setAccessibleName("Mode to plot")
        self.plot = TimePlot()
        self.plotted.currentTextChanged.connect(lambda title: self.plot.show_games(self._groups[title]))
        self.summary.clicked.connect(lambda index: self.plotted.setCurrentIndex(index.row()))
        note = label("Best and median leave out games with hints, which are hollow dots.", "muted")
        return column(self.streaks, self.summary, row(self.plotted, STRETCH, note), self.plot)

    def _habits(self) -> QLayout:
        self.advice = label(role="heading", wrap=True)
        self.paces, self.slips = Bars("Time to find a set"), Bars("Wrong claims by feature")
        paces = label("Median time to find a set without a hint, by how many features differ", "muted")
        slips = label("Wrong claims, by the feature that broke them", "muted")
        return column(self.advice, paces, self.paces, slips, self.slips, STRETCH, spacing=14)

    def _load(self) -> None:
        try:
            records = self._games.records()
        except UserError as error:
            self._refuse(str(error))
            return

        def read(progress: Progress) -> list[Game | None]:
            games = []
            for record in records:
                progress.check()
                games.append(from_text(record))
            return games

        self.worker.start("Reading past games", read, self._show, self._refuse)

    def _show(self, read: Sequence[Game | None]) -> None:
        past = self._past = [game for game in read if game]
        if damaged := len(read) - len(past):
            self.message.say(f"{counted(damaged, 'record is', 'records are')} damaged, and left out.")
        self.export_button.setEnabled(bool(past))
        self.clear_button.setEnabled(bool(read))
        self._groups = statistics.by_category(past)
        self.streaks.setText(_streaks(past, date.fromtimestamp(self._games.clock())))
        self.summary.show_rows([_summary_row(title, games) for title, games in self._groups.items()])
        self.summary.fit_rows()
        if past:
            self.plotted.setCurrentText(statistics.category(past[-1]))
        self.plot.show_games(self._groups[self.plotted.currentText()])
        self.history.show_rows([_history_row(game) for game in reversed(past)])
        paces, slips = statistics.paces(past), statistics.slips(past)
        self.advice.setText(statistics.advice(paces, slips))
        self.paces.show_rows([_pace_row(count, pace) for count, pace in paces.items()])
        self.slips.show_rows([(name.capitalize(), count, f"{count:,}") for name, count in slips.items()])

    def _export(self) -> None:
        if path := choose_to_save(self, "Export history", "set-history.csv", "CSV files (*.csv)"):
            try:
                write_bytes(path, history_csv(self._past))
            except UserError as error:
                self._refuse(str(error))
            else:
                self.message.say(f"Wrote {counted(len(self._past), 'game')} to {path}.", "good")

    def _clear(self) -> None:
        text = "Erase every past game, with the times and the streaks? This cannot be undone."
        if ask(self, "Clear history", text, "Erase them") is not None:
            try:
                self._games.clear_records()
            except UserError as error:
                self._refuse(str(error))
            else:
                self.message.say("")
                self._show([])

    def _refuse(self, message: str) -> None:
        self.message.say(message, "error")


def _tab(layout: QLayout) -> QWidget:
    layout.setContentsMargins(0, 12, 0, 0)
    tab = QWidget()
    tab.setLayout(layout)
    return tab


def _streaks(past: Sequence[Game], today: date) -> str:
    parts = []
    for kind, title in statistics.DAILY_TITLES.items():
        current, longest = statistics.streak(past, kind, today)
        if longest or kind == "daily":
            parts.append(f"{title} streak: {counted(current, 'day')} (longest {longest:,})")
    return "   ·   ".join(parts)


def _summary_row(title: str, games: Sequence[Game]) -> list[str]:
    played, finished, hinted, best, median, accuracy = statistics.summary(games)
    times = ["–" if time is None else clock_text(time) for time in (best, median)]
    return [
        title,
        f"{played:,}",
        f"{finished:,}",
        f"{hinted:,}",
        *times,
        "–" if accuracy is None else f"{accuracy:.0%}",
    ]


def _history_row(game: Game) -> list[str]:
    what = game.source.name + " (unofficial)" * (game.source.origin.kind == "offline") or f"seed {game.seed}"
    time = "gave up at " * (game.outcome == "resigned") + clock_text(game.watch.banked)
    counts = f"{len(game.finds):,}", f"{len(game.misses):,}", f"{game.hints:,}" if game.hints else "–"
    return [game.started[:16].replace("T", " "), statistics.category(game), what, time, *counts]


def _pace_row(count: int, pace: statistics.Pace) -> tuple[str, float, str]:
    caption = "none yet" if pace.median is None else f"{pace.median:,.1f} s, from {counted(pace.finds, 'set')}"
    return statistics.kind_words(count).capitalize(), pace.median or 0, caption
