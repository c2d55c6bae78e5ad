"""What the selected cards amount to: the bar under the table, and the large line that replaces it for a projector."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from setgui.set.answers import Reveal, answer
from setgui.set.card import FEATURES, Card
from setgui.set.sets import find_sets, judge, third
from setgui.ui.kit.theme import theme
from setgui.ui.kit.widgets import STRETCH, Panel, button, column, label, restyle, row
from setgui.ui.set.cards.small_cards import CardStrip
from setgui.ui.window_state import WindowState
from setgui.wording import counted, listed, listed_as

_AGREEMENTS = {"same": "✓ {} same", "different": "✓ {} differs", "broken": "✗ {}"}
_WIDTH_FOR_CARDS = 720


class SelectionBar(Panel):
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


_MOST_SETS = 14
_FLAGS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class PresentedLine(QLabel):
    """Cards go by their numbers, as on the worksheet. The type is as large as the height allows."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._color = "text"

    def sizeHint(self) -> QSize:
        return QSize(200, 40)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def show_selection(self, selected: Sequence[Card], state: WindowState) -> None:
        cards = state.puzzle.cards if state.puzzle else ()
        text, self._color = _verdict(selected, cards) if selected else (_answer(cards, state), "text")
        self.setText(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            font = self.font()
            font.setBold(True)
            for size in range(max(9, round(0.5 * self.height())), 8, -2):
                font.setPixelSize(size)
                painter.setFont(font)
                if self.rect().contains(painter.boundingRect(self.rect(), _FLAGS, self.text())):
                    break
            painter.setPen(QColor(getattr(theme().colors, self._color)))
            painter.drawText(self.rect(), _FLAGS, self.text())


def _verdict(selected: Sequence[Card], cards: Sequence[Card]) -> tuple[str, str]:
    """The text, and the name of its color in the theme. Two cards leave the third for the class to find."""
    if len(selected) > 3:
        return f"{counted(len(selected), 'card')} selected", "text"
    numbers = listed(cards.index(card) + 1 for card in selected)
    if len(selected) == 1:
        return f"{numbers}: {selected[0].words}", "text"
    if len(selected) == 2:
        return f"{numbers}: what would the third be?", "text"
    verdict = judge(selected)
    return (f"{numbers} are a set!", "good") if verdict.is_set else (verdict.sentence, "error")


def _answer(cards: Sequence[Card], state: WindowState) -> str:
    if state.hint and state.hint.cards:
        numbers = [cards.index(card) + 1 for card in state.hint.cards]
        return f"Hint: {listed_as('card', numbers)}. {state.hint.detail}"
    sets = find_sets(cards)
    if state.revealed == Reveal.SETS and 0 < len(sets) <= _MOST_SETS:
        numbered = (",\N{NO-BREAK SPACE}".join(str(cards.index(card) + 1) for card in each) for each in sets)
        return f"{counted(len(sets), 'set')}:  " + "  ".join(f"({numbers})" for numbers in numbered)
    return answer(len(sets), state.revealed) or "Find a set"
