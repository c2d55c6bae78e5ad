"""After a wrong claim in Practice: why it is no set, and the table with the set that was there."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from setgui.language import tr
from setgui.play.modes import PRACTICE
from setgui.play.set.practice import Answer, rows_of
from setgui.ui.kit.widgets import STRETCH, button, column, fit_to_screen, label, row
from setgui.ui.learn.feature_check import FeatureCheck
from setgui.ui.play.set.claims import FOUND_COLOR
from setgui.ui.set.cards.card_view import SetCardView
from setgui.ui.set.cards.small_cards import CardStrip

_CLAIM_HEIGHT = 58


class MistakeDialog(QDialog):
    def __init__(self, mistake: Answer, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Practice"))
        self.claimed, self.check = CardStrip(height=_CLAIM_HEIGHT), FeatureCheck()
        self.claimed.show_cards(mistake.claimed)
        self.check.show_claim(mistake.claimed)
        self.table = SetCardView(tr("The table"))
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.show_cards(mistake.table, tuple(map(len, rows_of(mistake.table))))
        self.table.lit_color = FOUND_COLOR
        self.table.light(mistake.sets[0])
        self.table.setAccessibleDescription(", ".join(card.words for card in mistake.sets[0]))
        self.go_on_button = button(tr("&Go on"), self.accept, "primary")
        self.go_on_button.setDefault(True)
        picked = column(label(tr("You picked"), "heading"), self.claimed, self.check, STRETCH, spacing=4)
        below = row(label(PRACTICE.why_right(mistake.sets[0]), wrap=True), self.go_on_button)
        below.setStretch(0, 1)
        there = column(label(tr("The set that was there"), "heading"), self.table, below, spacing=4)
        there.setStretch(1, 1)
        self.setLayout(row(picked, there, spacing=18, margin=12))
        fit_to_screen(self, 880, 420)
