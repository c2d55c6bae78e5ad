"""The one line under the cards while presenting, in type that the back row can read."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from setgui.set.answers import Reveal, answer
from setgui.set.card import Card
from setgui.set.sets import find_sets, judge
from setgui.ui.kit.theme import theme
from setgui.ui.window_state import WindowState
from setgui.wording import counted, listed, listed_as

_MOST_SETS = 14
_FLAGS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class LargeVerdict(QLabel):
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
