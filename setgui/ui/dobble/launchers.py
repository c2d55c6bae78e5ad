"""The analyser's ways to a new deck and to paper. The dialogs load on first use."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from setgui.dobble.deck import Card
from setgui.dobble.making.choosing import recovery_warnings, whole_deck
from setgui.ui.dobble.analysis import Analysis
from setgui.ui.dobble.document import Document, Source
from setgui.ui.dobble.filing import Filing

if TYPE_CHECKING:
    from setgui.ui.dobble.making.make import MakeDeckDialog


class Making(QObject):
    made = Signal()

    def __init__(self, window: QWidget, document: Document, analysis: Analysis, filing: Filing) -> None:
        super().__init__(window)
        self._window, self._document, self._analysis, self._filing = window, document, analysis, filing
        self._maker: MakeDeckDialog | None = None  # kept, so that what was typed in it is there next time

    def make_deck(self) -> None:
        from setgui.ui.dobble.making.make import MakeDeckDialog

        if self._filing.may_discard():
            if not self._maker:
                self._maker = MakeDeckDialog(self._window)
                self._maker.accepted.connect(self._open_made)
            self._maker.open()

    def print_deck(self) -> None:
        self._filing.finish_typing()
        deck = self._document.deck
        self._filing.worker.start(
            "Checking the deck",
            lambda _: whole_deck(deck),
            lambda chosen: self._print("", *chosen),
            self._filing.refused.emit,
        )

    def print_lost(self) -> None:
        report, recovery = self._analysis.report, self._analysis.recovery
        if report and recovery:
            assumed = ["These cards fit the deck only if its suggested fixes are right."] * bool(report.fixes)
            self._print("-replacements", recovery.cards, assumed + recovery_warnings(recovery))

    def _open_made(self) -> None:
        if self._maker and (made := self._maker.made):
            self._filing.worker.cancel()
            self._document.open(made.deck, Source("New deck", None, made.pictures), unsaved=True)
            self.made.emit()

    def _print(self, suffix: str, cards: Sequence[Card], notes: Sequence[str]) -> None:
        from setgui.ui.dobble.print_dialog import PrintCardsDialog

        source = self._document.source
        name = (Path(source.name).stem or "deck") + suffix
        dialog = PrintCardsDialog(name, cards, source.pictures, self._window, notes)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()
