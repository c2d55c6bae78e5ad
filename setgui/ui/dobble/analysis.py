"""Keeps the report on a deck, and then its lost cards, up to date in the background."""

from PySide6.QtCore import QObject, Signal

from setgui.dobble.check import Check
from setgui.dobble.deck import Deck
from setgui.dobble.mending import apply_fixes
from setgui.dobble.recovery import Recovery, recover
from setgui.dobble.report import Report, report
from setgui.progress import Progress
from setgui.ui.dobble.document import Document
from setgui.ui.kit.worker import Worker


class Analysis(QObject):
    """`report` and `recovery` are None until they are known for the current deck. The recovery assumes the fixes."""

    began = Signal()
    reported = Signal()
    recovered = Signal()
    halted = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.report: Report | None = None
        self.recovery: Recovery | None = None
        self.worker = Worker(self)
        self.worker.cancelled.connect(self._note_cancel)
        document.changed.connect(self.restart)

    def restart(self) -> None:
        deck = self._document.deck
        self.report = self.recovery = None
        self.began.emit()
        self.worker.start(
            "Checking the deck", lambda progress: _report(deck, progress), self._take_report, self.halted.emit
        )

    def _note_cancel(self) -> None:
        if self._document.deck.cards:
            self.halted.emit("It was cancelled.")

    def _take_report(self, found: Report) -> None:
        self.report = found
        self.reported.emit()
        self.worker.start(
            "Looking for the lost cards",
            lambda progress: _recover(found, progress),
            self._take_recovery,
            self.halted.emit,
        )

    def _take_recovery(self, recovery: Recovery) -> None:
        self.recovery = recovery
        self.recovered.emit()


def _report(deck: Deck, progress: Progress) -> Report:
    found = report(deck, progress)
    _ = found.check.conditions  # worked out here, off the UI thread
    return found


def _recover(found: Report, progress: Progress) -> Recovery:
    return recover(Check(apply_fixes(found.check.deck, found.fixes)) if found.fixes else found.check, progress)
