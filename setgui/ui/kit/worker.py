"""Slow work off the UI thread, with one way back."""

import atexit
import time
from collections.abc import Callable
from threading import Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from setgui.errors import UserError
from setgui.progress import Progress
from setgui.ui.kit.widgets import ElidedLabel, button, row

T = TypeVar("T")

_running: dict[Thread, Progress] = {}


@atexit.register
def finish_all(seconds: float = 3) -> None:
    """Cancel all work and give it a moment to clear its drafts away. A stuck thread does not hold the exit up."""
    deadline = time.monotonic() + seconds
    for thread, progress in list(_running.items()):
        progress.cancel()
        thread.join(max(0, deadline - time.monotonic()))


class Worker(QObject):
    """Runs one piece of work at a time. Starting another drops the first, and so does deleting the worker."""

    started = Signal(str)
    progressed = Signal(str, object)  # what is being done, and the fraction done or None
    stopped = Signal()  # for any reason, before `done` or `failed` is called
    cancelled = Signal()
    _posted = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._progress: Progress | None = None
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._progress is not None

    def start(
        self, doing: str, work: Callable[[Progress], T], done: Callable[[T], object], failed: Callable[[str], object]
    ) -> None:
        """Call `work` on a thread, then `done` with its result or `failed` with a message, on the UI thread."""
        if self._progress:
            self._progress.cancel()
        last_report = 0.0

        def post(call: Callable[[], object]) -> None:
            try:
                self._posted.emit(progress, call)
            except RuntimeError:  # the worker's window has gone
                progress.cancel()

        def report(text: str, fraction: float | None) -> None:
            nonlocal last_report
            if time.monotonic() - last_report > 0.03:
                last_report = time.monotonic()
                post(lambda: self.progressed.emit(text, fraction))

        def run() -> None:
            then, value = _attempt(work, progress, done, failed)
            post(lambda: self._end(then, value))
            del _running[thread]

        progress = self._progress = Progress(report)
        thread = Thread(target=run, name=doing, daemon=True)
        _running[thread] = progress
        self.started.emit(doing)
        thread.start()

    def cancel(self) -> None:
        """Takes effect at once: whatever the thread still produces is dropped."""
        if self._progress:
            self._progress.cancel()
            self._progress = None
            self.stopped.emit()
            self.cancelled.emit()

    def _deliver(self, progress: Progress, call: Callable[[], object]) -> None:
        if progress is self._progress:
            call()

    def _end(self, then: Callable[[T], object], value: T) -> None:
        self._progress = None
        self.stopped.emit()
        then(value)


def _attempt(
    work: Callable[[Progress], T], progress: Progress, done: Callable[[T], object], failed: Callable[[str], object]
) -> tuple[Callable[[Any], object], object]:
    try:
        return done, work(progress)
    except UserError as error:
        return failed, str(error)
    except Exception as error:
        from setgui.files.log import log_bug

        return failed, log_bug(error)


class BusyBar(QWidget):
    """A worker's progress and its Cancel button. It shows only for work that takes long enough to notice."""

    def __init__(self, worker: Worker | None = None) -> None:
        super().__init__()
        self.doing = ElidedLabel(role="muted")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setMinimumWidth(80)
        self.cancel_button = button("Cancel", worker.cancel if worker else lambda: None)
        self._delay = QTimer(self, singleShot=True, interval=120)
        self._delay.timeout.connect(self.show)
        self.setLayout(row(self.doing, self._bar, self.cancel_button))
        self.hide()
        if worker:
            worker.started.connect(self.begin)
            worker.progressed.connect(self.advance)
            worker.stopped.connect(self.end)

    def begin(self, doing: str) -> None:
        self.advance(doing, None)
        if not self._delay.isActive():
            self._delay.start()

    def advance(self, doing: str, fraction: float | None) -> None:
        self.doing.setText(f"{doing.rstrip('…')}…")
        self._bar.setRange(0, 0 if fraction is None else 1000)
        self._bar.setValue(round(1000 * (fraction or 0)))

    def end(self) -> None:
        self._delay.stop()
        self.hide()
