"""Slow work off the UI thread, with one way back."""

import atexit
import time
from collections import deque
from collections.abc import Callable
from functools import cache, partial
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from PySide6 import QtCore, QtGui
from PySide6.QtCore import QObject, QTimer, Signal

from setgui.errors import UserError
from setgui.progress import Progress

T = TypeVar("T")

_DELIVERY_MS = 4

_running: dict[Thread, Progress] = {}


@atexit.register
def finish_all(seconds: float = 3) -> None:
    """Cancel all work and give it a moment to clear its drafts away. A stuck thread does not hold the exit up."""
    deadline = time.monotonic() + seconds
    for thread, progress in list(_running.items()):
        progress.cancel()
        thread.join(max(0, deadline - time.monotonic()))


@cache
def _load_drawing_types() -> None:
    """Build Qt's types now. PySide does so on first use, and crashes if two threads need one at once."""
    for module in (QtCore, QtGui):
        for name in dir(module):
            getattr(module, name)


class _Outcome(NamedTuple):
    succeeded: bool
    value: Any  # the result, or the message of the failure


class _Running:
    """Work on a thread of its own."""

    def __init__(self, doing: str, work: Callable[[Progress], object]) -> None:
        _load_drawing_types()
        self.outcome: _Outcome | None = None
        reports = self._reports = deque[tuple[str, float | None]](maxlen=1)
        self.progress = Progress(lambda text, fraction: reports.append((text, fraction)))
        self._thread = Thread(target=self._run, args=[work], name=doing, daemon=True)
        _running[self._thread] = self.progress
        self._thread.start()

    def take_report(self) -> tuple[str, float | None] | None:
        return self._reports.pop() if self._reports else None

    def _run(self, work: Callable[[Progress], object]) -> None:
        try:
            self.outcome = _Outcome(True, work(self.progress))
        except UserError as error:
            self.outcome = _Outcome(False, str(error))
        except Exception as error:
            from setgui.files.log import log_bug

            self.outcome = _Outcome(False, log_bug(error))
        del _running[self._thread]


class _Job(NamedTuple):
    running: _Running
    done: Callable[[Any], object]
    failed: Callable[[str], object]


def _drop(jobs: list[_Job], *_: object) -> None:
    while jobs:
        jobs.pop().running.progress.cancel()


class Worker(QObject):
    """Runs one piece of work at a time. Starting another drops the first, and so does deleting the worker.

    The thread never touches a Qt object, which could be deleted under it. It leaves its progress and its outcome
    where a timer on the UI thread looks for them.
    """

    started = Signal(str)
    progressed = Signal(str, object)  # what is being done, and the fraction done or None
    stopped = Signal()  # for any reason, before `done` or `failed` is called
    cancelled = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: list[_Job] = []  # the one that is running, if any
        self._timer = QTimer(self, interval=_DELIVERY_MS)
        self._timer.timeout.connect(self._deliver)
        self.destroyed.connect(partial(_drop, self._jobs))

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def start(
        self, doing: str, work: Callable[[Progress], T], done: Callable[[T], object], failed: Callable[[str], object]
    ) -> None:
        """Call `work` on a thread, then `done` with its result or `failed` with a message, on the UI thread."""
        _drop(self._jobs)
        self._jobs.append(_Job(_Running(doing, work), done, failed))
        self._timer.start()
        self.started.emit(doing)

    def cancel(self) -> None:
        """Takes effect at once: whatever the thread still produces is dropped."""
        if self._jobs:
            self._stop()
            self.cancelled.emit()

    def _stop(self) -> None:
        _drop(self._jobs)
        self._timer.stop()
        self.stopped.emit()

    def _deliver(self) -> None:
        job = self._jobs[0]
        if outcome := job.running.outcome:
            self._stop()
            (job.done if outcome.succeeded else job.failed)(outcome.value)
        elif report := job.running.take_report():
            self.progressed.emit(*report)
