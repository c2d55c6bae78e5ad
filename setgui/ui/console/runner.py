"""Runs console lines in order without freezing the window."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Generator
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from setgui.console.replies import Result
from setgui.ui.kit.jobs import Jobs
from setgui.ui.window_state import WindowState
from setgui.workspace.core import Core

if TYPE_CHECKING:
    from setgui.console.interpreter import Event, Interpreter

_SLICE_SECONDS = 0.03


class Runner(QObject):
    """Scripts run in slices between the window's events, jobs run on a worker, and later lines wait their turn."""

    began = Signal(str)
    answered = Signal(object)  # some results, in order
    idle = Signal()

    def __init__(self, state: WindowState, core: Core, parent: QObject) -> None:
        super().__init__(parent)
        self._state = state
        self.core = core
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
        from setgui.console.interpreter import Interpreter

        return Interpreter(self.core)

    def _advance(self) -> None:
        if self._events is None and self._waiting:
            line = self._waiting.popleft()
            self._events = self._interpreter.run(line)
            self.began.emit(line)
        with self._state.batch():
            results = self._run_slice(self._events) if self._events else []
        if self.core.exiting:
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
