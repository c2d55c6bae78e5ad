"""What the check of the deck in view comes to, with the one thing to do next."""

from PySide6.QtCore import Signal

from setgui.dobble.report import new_box_sentence
from setgui.ui.dobble.analysis import Analysis
from setgui.ui.dobble.panels import Note
from setgui.ui.kit.jobs import BusyBar
from setgui.ui.kit.widgets import button
from setgui.ui.window_state import WindowState
from setgui.wording import counted


class Verdict(Note):
    findings_wanted = Signal()
    replacements_wanted = Signal()

    def __init__(self, state: WindowState, analysis: Analysis) -> None:
        super().__init__()
        self._state, self._analysis = state, analysis
        self.findings_button = button("See &why", self.findings_wanted.emit)
        self.print_button = button("Print &replacements…", self.replacements_wanted.emit, "primary")
        for widget in (BusyBar(analysis.jobs), self.findings_button, self.print_button):
            self.top.addWidget(widget)
        for signal in (analysis.began, analysis.reported, analysis.recovered, analysis.halted):
            signal.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        analysis, cards = self._analysis, counted(len(self._state.cards), "card")
        report, recovery = analysis.report, analysis.recovery
        if report:
            self.set_tone(report.tone)
            self.say(report.verdict, new_box_sentence(report.check) or report.figures)
        elif analysis.jobs.busy:
            self.say("Checking…", cards)
        else:
            self.set_tone("plain")
            self.say("Not checked", cards)
        self.findings_button.setVisible(bool(report and (report.findings or not report.check.playable)))
        self.print_button.setVisible(bool(report and not report.fixes and recovery and recovery.cards))
        self.setVisible(bool(self._state.cards))
