"""The console in the window: its prompt and transcript, and the running of its lines."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from setgui.console.replies import THE_GAME, Result
from setgui.language import tr
from setgui.ui.console.prompt import Prompt
from setgui.ui.kit.jobs import BusyBar, Jobs
from setgui.ui.kit.widgets import ElidedLabel, column, label
from setgui.ui.window_state import WindowState

if TYPE_CHECKING:
    from setgui.console.interpreter import Event, Interpreter
    from setgui.ui.console.transcript import Transcript

_SLICE_SECONDS = 0.03


class ConsolePanel(QWidget):
    game_shown = Signal()  # by a command; a game hides the docks, but this user will go on typing

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        state.core.name_in_view = lambda: state.puzzle.name if state.puzzle and not state.behind_game else None
        self.runner = LineRunner(state, self)
        self._greeting = label(tr("Everything here can be typed too. Try help, or deal 12 as first"), "muted")
        self._greeting.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._greeting.setContentsMargins(4, 4, 0, 0)
        self.prompt = Prompt(state)
        self.offers = ElidedLabel(role="muted")
        self.offers.hide()
        self.busy_bar = BusyBar()
        layout = self._layout = column(self._greeting, self.busy_bar, self.offers, self.prompt, spacing=4)
        layout.setStretch(0, 1)
        layout.setContentsMargins(10, 0, 10, 8)
        self.setLayout(layout)
        self.setFocusProxy(self.prompt)
        self.prompt.entered.connect(self.runner.submit)
        self.prompt.offered.connect(self._show_offers)
        self.prompt.escaped.connect(self.runner.cancel)
        self.busy_bar.cancel_button.clicked.connect(self.runner.cancel)
        self.runner.jobs.progressed.connect(self.busy_bar.advance)
        self.runner.began.connect(self._begin)
        self.runner.answered.connect(self._show)
        self.runner.idle.connect(self._end)

    @cached_property
    def transcript(self) -> Transcript:
        """Made for the first command, since Qt's rich text would slow the window's start."""
        from setgui.ui.console.transcript import Transcript

        transcript = Transcript()
        self._layout.replaceWidget(self._greeting, transcript)
        self._greeting.hide()
        transcript.show()  # now, so that it has its size when the first reply is scrolled to
        self._layout.activate()
        self.setTabOrder(self.prompt, transcript)
        return transcript

    def sizeHint(self) -> QSize:
        return QSize(400, max(90, min(150, self.screen().availableSize().height() // 6)))

    def _show_offers(self, offers: Sequence[str]) -> None:
        folder = offers[0][: offers[0].rstrip("/").rfind("/") + 1] if offers else ""  # it is in the prompt already
        self.offers.setText("    ".join(offer.removeprefix(folder) for offer in offers[:40]))
        self.offers.setVisible(bool(offers))

    def _begin(self, line: str) -> None:
        self.transcript.add_command(line)
        self.busy_bar.begin(tr("Running {line}", line=line))

    def _show(self, results: Sequence[Result]) -> None:
        self.transcript.add_results(results)
        # Of a script's many puzzles only the last could be seen.
        last = next((result.reply for result in reversed(results) if result.reply.shows is not None), None)
        if last and last.shows is not None:
            self._state.turn_to(last.shows)
            if last.reveals:
                self._state.reveal(last.reveals)
            if last.shows == THE_GAME:
                self.game_shown.emit()
        for result in results:
            if result.reply.shows_deck:
                self._state.turn_to_deck(result.reply.shows_deck)
                if result.reply.opens_analyser:
                    self._state.deck_presented.emit()

    def _end(self) -> None:
        self.busy_bar.end()
        if self._state.core.exiting:
            self._state.core.exiting = False  # the window may yet stay open, for unsaved work
            self.window().close()


class LineRunner(QObject):
    """Runs lines in order without freezing the window: a script a few lines at a time, and slow work as a job."""

    began = Signal(str)
    answered = Signal(object)  # some results, in order
    idle = Signal()

    def __init__(self, state: WindowState, parent: QObject) -> None:
        super().__init__(parent)
        self._state = state
        self.jobs = Jobs(self)
        self._waiting: deque[str] = deque()
        self._events: Generator[Event, None, None] | None = None
        self._next_slice = QTimer(self, singleShot=True)
        self._next_slice.timeout.connect(self._advance)
        self.jobs.cancelled.connect(self._advance)

    @property
    def busy(self) -> bool:
        return self._events is not None or bool(self._waiting)

    def submit(self, line: str) -> None:
        was_busy = self.busy
        self._waiting.append(line)
        if not was_busy:
            self._advance()

    def cancel(self) -> None:
        """Stop what is running, and drop the lines that wait, since they may count on it."""
        if self.busy:
            self._waiting.clear()
            self._interpreter.stop()
            self.jobs.cancel()

    @cached_property
    def _interpreter(self) -> Interpreter:
        from setgui.console.interpreter import Interpreter  # the console loads with its first line

        return Interpreter(self._state.core)

    def _advance(self) -> None:
        if self._events is None and self._waiting:
            line = self._waiting.popleft()
            self._events = self._interpreter.run(line)
            self.began.emit(line)
        with self._state.batch():
            results = self._run_slice(self._events) if self._events else []
        if self._state.core.exiting:
            self._waiting.clear()
        self.answered.emit(results)
        if not self.busy:
            self.idle.emit()
        elif not self.jobs.busy:
            self._next_slice.start()

    def _go_on(self, end_job: Callable[[Any], object], outcome: object) -> None:
        end_job(outcome)
        self._advance()

    def _run_slice(self, events: Generator[Event, None, None]) -> list[Result]:
        results = []
        deadline = time.monotonic() + _SLICE_SECONDS
        for event in events:
            if not isinstance(event, Result):
                go_on = self._go_on
                self.jobs.start(event.label, event.work, partial(go_on, event.done), partial(go_on, event.failed))
                break
            results.append(event)
            if event.in_script and event.ends_batch and time.monotonic() > deadline:
                break
        else:
            self._events = None
        return results
