"""What the selected cards amount to."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from setgui.set.card import FEATURES, Card
from setgui.set.sets import judge, third
from setgui.ui.kit.widgets import STRETCH, Panel, button, column, label, restyle, row
from setgui.ui.set.cards.strip import CardStrip

_AGREEMENTS = {"same": "✓ {} same", "different": "✓ {} differs", "broken": "✗ {}"}
_WIDTH_FOR_CARDS = 720


class VerdictBar(Panel):
    """Its height is fixed, so that the table does not move under the pointer as the text changes."""

    add_wanted = Signal(object)
    replace_wanted = Signal()
    correction_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.third: Card | None = None
        self._cards: list[Card] = []
        self.strip = CardStrip()
        self.headline = label(role="heading", wrap=True)
        self.detail = label(role="muted", wrap=True)
        self.features = [label() for _ in FEATURES]
        self.add_button = button("Add it", lambda: self.add_wanted.emit(self.third))
        self.replace_button = button("Take it away…", self.replace_wanted.emit)
        self.replace_button.setToolTip("Put three other cards in the places of this set")
        self.correct_button = button("Correct…", self.correction_wanted.emit)
        self.correct_button.setToolTip("Change a card that was read or typed wrongly")
        first_line = row(self.headline, self.replace_button)
        first_line.setStretch(0, 1)
        text = column(STRETCH, first_line, self.detail, row(*self.features, STRETCH, spacing=14), STRETCH, spacing=4)
        layout = row(self.strip, text, self.add_button, self.correct_button, spacing=14)
        layout.setStretch(1, 1)
        layout.setContentsMargins(12, 2, 12, 2)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(max(76, 4 * self.fontMetrics().height() + 12))

    def show_selection(self, selected: Sequence[Card], table: Sequence[Card], answers_hidden: bool) -> None:
        self.third = third(*selected) if len(selected) == 2 and not answers_hidden else None
        verdict = judge(selected) if len(selected) == 3 else None
        headline, detail = (verdict.sentence, "") if verdict else self._prompt(selected, table)
        self.headline.setText("A set" if verdict and verdict.is_set else headline)
        restyle(self.headline, "role", "" if verdict and len(verdict.broken) > 1 else "heading")  # reasons need room
        self.detail.setText(detail)
        self.detail.setVisible(not verdict)
        for feature, widget in zip(FEATURES, self.features, strict=True):
            widget.setVisible(verdict is not None)
            if verdict:
                widget.setText(_AGREEMENTS[verdict.features[feature]].format(feature.name))
                restyle(widget, "role", "error" if feature in verdict.broken else "muted")
        self.set_tone("good" if verdict and verdict.is_set else "plain")
        self._cards = [*selected, self.third] if self.third else [*selected[:3]]
        self.add_button.setVisible(self.third is not None and self.third not in table)
        self.replace_button.setVisible(verdict is not None and verdict.is_set)
        self.correct_button.setVisible(len(selected) == 1)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """In a narrow window the words come first: only a third card, which the table may lack, is still drawn."""
        roomy = self.width() >= _WIDTH_FOR_CARDS
        self.strip.set_places(3 if roomy else 1)
        self.strip.setVisible(roomy or self.third is not None)
        self.strip.show_cards(self._cards if roomy else self._cards[2:], self.third)

    def _prompt(self, selected: Sequence[Card], table: Sequence[Card]) -> tuple[str, str]:
        if self.third:
            where = "It is on the table." if self.third in table else "It is not on the table."
            return f"The third is {self.third.words}", f"{self.third} · {where}"
        if len(selected) > 3:
            return f"{len(selected)} cards selected", "Copy, remove or drag them. Esc lets them go."
        if selected:
            return " and ".join(card.words for card in selected).capitalize(), "Select another card."
        return "Try a set", "Select two cards to see the third, or three to test them."
