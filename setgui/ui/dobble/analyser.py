"""The analyser's window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QBoxLayout, QDialog, QMenu, QPushButton, QTabWidget, QWidget

from setgui.dobble.deck import Deck
from setgui.ui.dobble.analysis import Analysis
from setgui.ui.dobble.browsing import CardsTab, SymbolsTab
from setgui.ui.dobble.document import Document, Source
from setgui.ui.dobble.filing import SAMPLES, Filing
from setgui.ui.dobble.findings import FindingsTab
from setgui.ui.dobble.launchers import Making
from setgui.ui.dobble.pair_grid import GridTab
from setgui.ui.dobble.panels import Note
from setgui.ui.kit.drops import accept_as_copy
from setgui.ui.kit.theme import theme
from setgui.ui.kit.widgets import STRETCH, Banner, ElidedLabel, button, column, fit_to_screen, plain_tip, row
from setgui.ui.kit.worker import BusyBar
from setgui.wording import counted, excerpt

_Key = QKeySequence.StandardKey


class Analyser(QDialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        theme()
        self.setAcceptDrops(True)
        self.document = document = Document(self)
        self.analysis = analysis = Analysis(document)
        self.findings = FindingsTab(document, analysis)
        self.cards = CardsTab(document, analysis)
        self.symbols = SymbolsTab(document)
        self.grid = GridTab(document, analysis)
        self.filing = Filing(self, document, self.cards, self.symbols)
        self.making = Making(self, document, analysis, self.filing)
        self.verdict = Note(BusyBar(self.filing.worker), BusyBar(analysis.worker))
        self.banner = Banner(button("Dismiss", lambda: self.banner.say(""), "quiet"))
        self.setLayout(column(self._top_rows(), self.banner, self.verdict, self._tabs(), spacing=12, margin=16))
        fit_to_screen(self, 1040, 720)

        for key, action in (
            (_Key.Close, self.close),
            (_Key.Find, self._find),
            (QKeySequence("Ctrl+Tab"), lambda: self._turn_tab(+1)),  # tabs hear these only while they have the focus
            (QKeySequence("Ctrl+Shift+Tab"), lambda: self._turn_tab(-1)),
        ):
            QShortcut(key, self, action)
        for source in (self.filing, self.cards, self.symbols):
            source.refused.connect(lambda text: self.banner.say(text, "error"))
        self.findings.typing_wanted.connect(self._start_typing)
        self.findings.sample_wanted.connect(self.filing.open_sample)
        self.findings.lost.print_button.clicked.connect(self.making.print_lost)
        self.making.made.connect(
            lambda: self.banner.say("The deck is made. Print it, and save it to keep it.", "plain")
        )
        document.opened.connect(self._show_opened)
        document.changed.connect(self._show_state)
        document.saved.connect(self._show_saved)
        analysis.began.connect(self._show_verdict)
        analysis.reported.connect(self._show_verdict)
        analysis.halted.connect(self._show_halt)
        self._show_state()
        self._show_verdict()

    def open_file(self, path: Path) -> None:
        self.filing.open_file(path)

    def _top_rows(self) -> QBoxLayout:
        self.open_button = self._button("&Open deck…", self.filing.choose_file, _Key.Open)
        self.paste_button = self._button(
            "&Paste", lambda: self.filing.take(QApplication.clipboard().mimeData()), _Key.Paste
        )
        self.new_button = self._button("&New", self._start_new, _Key.New)
        self.samples_button = button("Samp&les…", lambda: _drop_down(self.samples, self.samples_button))
        self.samples = QMenu(self)  # as the button's own menu, it would leave the button down after its access key
        for file, name in SAMPLES.items():
            self.samples.addAction(name, partial(self.filing.open_sample, file))
        self.source = ElidedLabel(role="muted")
        self.read_as_button = button("&Read as…", self._offer_readings, "quiet")
        self.readings = QMenu(self)
        self._one_reading = QActionGroup(self)
        self.save_button = self._button("&Save…", self.filing.save, _Key.Save)
        self.make_button = button("&Make a deck…", self.making.make_deck)
        self.print_button = self._button("Pr&int…", self.making.print_deck, _Key.Print)
        ways_in = row(self.open_button, self.paste_button, self.samples_button, self.new_button, self.make_button)
        self._origin = QWidget()  # a line of its own, for how a file was read is a whole sentence
        self._origin.setLayout(row(self.source, self.read_as_button, STRETCH))
        return column(row(ways_in, STRETCH, self.save_button, self.print_button), self._origin)

    def _tabs(self) -> QTabWidget:
        self.tabs = QTabWidget()
        for tab, title in (
            (self.findings, "Findings"),
            (self.cards, "Cards"),
            (self.symbols, "Symbols"),
            (self.grid, "Grid"),
        ):
            self.tabs.addTab(tab, title)
        self.undo_button = self._button("Undo", self.document.undo, _Key.Undo, "quiet")
        self.redo_button = self._button("Redo", self.document.redo, _Key.Redo, "quiet")
        corner = QWidget()
        corner.setLayout(row(self.undo_button, self.redo_button, spacing=2, margin=3))
        self.tabs.setCornerWidget(corner)
        return self.tabs

    def _button(
        self, text: str, action: Callable[[], object], key: QKeySequence.StandardKey, role: str = ""
    ) -> QPushButton:
        widget = button(text, action, role)
        QShortcut(key, widget, widget.click)
        return widget

    def _turn_tab(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())

    def _find(self) -> None:
        tab = self.symbols if self.tabs.currentWidget() is self.symbols else self.cards
        self.tabs.setCurrentWidget(tab)
        tab.search.setFocus()
        tab.search.selectAll()

    def _start_new(self) -> None:
        if self.filing.start_new():
            self._start_typing()

    def _start_typing(self) -> None:
        self.tabs.setCurrentWidget(self.cards)
        self.cards.new_card.setFocus()

    def _offer_readings(self) -> None:
        reading = self.document.source.reading
        self.readings.clear()
        for guess in reading.guesses if reading else ():
            text = f"{excerpt(guess.how, 130)} ({counted(len(guess.cards), 'card')})".replace("&", "&&")
            action = self.readings.addAction(text[0].upper() + text[1:], partial(self.filing.read_as, guess))
            action.setCheckable(True)
            self._one_reading.addAction(action)
            action.setChecked(bool(reading and guess.how == reading.how))
        _drop_down(self.readings, self._origin)

    def _show_opened(self) -> None:
        reading = self.document.source.reading
        self.banner.say(" ".join(reading.warnings[:3]) if reading else "")
        self.tabs.setCurrentWidget(self.findings)

    def _show_saved(self) -> None:
        self.banner.say("")
        self._show_state()

    def _show_state(self) -> None:
        document = self.document
        name, reading = document.source.name, document.source.reading
        self.setWindowTitle(
            f"{name.replace('[*]', '')}[*] – Dobble deck analyser" if name else "Dobble deck analyser[*]"
        )
        self.setWindowModified(document.modified)
        self.source.setText(f"{name} · read as {reading.how}" if reading else name)
        self._origin.setVisible(bool(name))
        self.read_as_button.setVisible(bool(reading and len(reading.guesses) > 1))
        for widget in (self.save_button, self.print_button):
            widget.setEnabled(bool(document.deck.cards))
        for widget, step in ((self.undo_button, document.undo_label), (self.redo_button, document.redo_label)):
            widget.setEnabled(bool(step))
            widget.setToolTip(plain_tip(f"{widget.text()}: {step}") if step else "")

    def _show_verdict(self) -> None:
        report = self.analysis.report
        if not self.document.deck.cards:
            self.verdict.set_tone("plain")
            self.verdict.say(
                "Check a Dobble deck, find the typo, recover lost cards",
                "Open, drop or paste a deck as text, CSV, JSON or an Excel workbook, or try a sample.",
            )
        elif report:
            self.verdict.set_tone(report.tone)
            self.verdict.say(report.verdict, report.figures)
        else:
            self.verdict.say("Checking…", counted(len(self.document.deck), "card"))

    def _show_halt(self) -> None:
        if self.document.deck.cards and not self.analysis.report:
            self.verdict.set_tone("plain")
            self.verdict.say("Not checked", counted(len(self.document.deck), "card"))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not event.source() and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        accept_as_copy(event)
        self.filing.take(event.mimeData())

    def reject(self) -> None:
        """Every way of closing the window comes through here."""
        if self.filing.may_discard():
            self.filing.worker.cancel()
            if self.filing.unsaved:
                self.document.open(Deck(), Source())
            self.analysis.worker.cancel()
            super().reject()


def _drop_down(menu: QMenu, below: QWidget) -> None:
    menu.popup(below.mapToGlobal(below.rect().bottomLeft()))
