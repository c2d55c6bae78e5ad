"""Three cards judged feature by feature, in words and with a tick or a cross for each."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QGridLayout

from setgui.language import tr
from setgui.play.set.mode import Cards
from setgui.set.card import FEATURES, Feature
from setgui.set.sets import Agreement, judge, reason
from setgui.ui.kit.widgets import STRETCH, Panel, column, label, restyle

_WIDTH = 300


class FeatureCheck(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.verdict, self.advice = label(role="title", wrap=True), label(wrap=True)
        self.signs = {feature: label(role="heading") for feature in FEATURES}
        self.findings = {feature: label(wrap=True) for feature in FEATURES}
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setColumnMinimumWidth(0, 20)
        grid.setColumnStretch(1, 1)
        for place, feature in enumerate(FEATURES):
            self.findings[feature].setContentsMargins(0, 0, 0, 4)
            grid.addWidget(self.signs[feature], 2 * place, 0, Qt.AlignmentFlag.AlignHCenter)
            grid.addWidget(label(feature.label.capitalize(), "heading"), 2 * place, 1)
            grid.addWidget(self.findings[feature], 2 * place + 1, 1)
        self.setLayout(column(self.verdict, grid, self.advice, STRETCH, spacing=4, margin=10))
        self.setFixedWidth(_WIDTH)

    def show_rule(self) -> None:
        """The values of each feature, while there is nothing to judge."""
        self._conclude(tr("The rule"), tr("Each of these must be all the same, or all different."))
        self.set_tone("plain")
        values = (
            tr("one, two, three"),
            tr("green, purple, red"),
            tr("filled, open, striped"),
            tr("diamond, oval, squiggle"),
        )
        for feature, words in zip(FEATURES, values, strict=True):
            self._show(feature, "•", words, "muted")

    def show_claim(self, cards: Cards) -> None:
        check = judge(cards)
        if check.is_set:
            self._conclude(tr("Yes, a set!"), tr("Each one is all the same, or all different."))
        else:
            self._conclude(tr("Not a set"), tr("Two alike and one different is never a set."))
        self.set_tone("good" if check.is_set else "plain")
        for feature, agreement in check.features.items():
            sign, role = ("✗", "error") if agreement == "broken" else ("✓", "good")
            self._show(feature, sign, _finding(feature, agreement, cards), role)
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, check.sentence))

    def _conclude(self, verdict: str, advice: str) -> None:
        self.verdict.setText(verdict)
        self.advice.setText(advice)

    def _show(self, feature: Feature, sign: str, finding: str, role: str) -> None:
        self.signs[feature].setText(sign)
        self.findings[feature].setText(finding)
        restyle(self.signs[feature], "role", role)
        restyle(self.findings[feature], "role", "error" if role == "error" else "muted")


def _finding(feature: Feature, agreement: Agreement, cards: Cards) -> str:
    if agreement == "broken":
        return reason(feature, cards)
    return tr("all the same") if agreement == "same" else tr("all different")
