"""The transcript and the prompt, on the window's own session."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from setgui.console.context import Context
from setgui.console.replies import Result
from setgui.ui.console.prompt import Prompt
from setgui.ui.console.runner import Runner
from setgui.ui.console.transcript import KEPT_LINES, Row, Transcript, rows_of
from setgui.ui.desk import Desk
from setgui.ui.kit.widgets import ElidedLabel, column
from setgui.ui.kit.worker import BusyBar


class ConsolePanel(QWidget):
    exit_wanted = Signal()

    def __init__(self, desk: Desk, context: Context) -> None:
        super().__init__()
        self._desk = desk
        self.runner = Runner(desk, context, self)
        # Laying text out costs more than running it, so a script's replies wait for its end.
        self._unshown: deque[Row] = deque(maxlen=KEPT_LINES)
        self.transcript = Transcript()
        self.prompt = Prompt(desk.session)
        self.offers = ElidedLabel(role="muted")
        self.offers.hide()
        self.busy_bar = BusyBar()
        layout = column(self.transcript, self.busy_bar, self.offers, self.prompt, spacing=4)
        layout.setContentsMargins(10, 0, 10, 8)
        self.setLayout(layout)
        self.setFocusProxy(self.prompt)
        self.prompt.entered.connect(self.runner.submit)
        self.prompt.offered.connect(self._show_offers)
        self.prompt.escaped.connect(self.runner.cancel)
        self.busy_bar.cancel_button.clicked.connect(self.runner.cancel)
        self.runner.worker.progressed.connect(self.busy_bar.advance)
        self.runner.began.connect(self._begin)
        self.runner.answered.connect(self._show)
        self.runner.idle.connect(self._end)

    def sizeHint(self) -> QSize:
        return QSize(400, 130)

    def _show_offers(self, offers: Sequence[str]) -> None:
        self.offers.setText("    ".join(offers[:40]))
        self.offers.setVisible(bool(offers))

    def _begin(self, line: str) -> None:
        self.transcript.add([("muted", f"> {line}", ())])
        self.busy_bar.begin(f"Running {line}")

    def _show(self, results: Sequence[Result]) -> None:
        self._unshown.extend(row for result in results for row in rows_of(result))
        if results and not results[-1].in_script:
            self.transcript.add(self._unshown)
            self._unshown.clear()
        # Of a script's many puzzles only the last could be seen.
        last = next((result.reply for result in reversed(results) if result.reply.shows is not None), None)
        if last and last.shows is not None:
            self._desk.turn_to(last.shows)
            if last.solves:
                self._desk.solve()

    def _end(self) -> None:
        self.busy_bar.end()
        if self.runner.context.exiting:
            self.runner.context.exiting = False  # the window may yet stay open, for unsaved work
            self.exit_wanted.emit()
