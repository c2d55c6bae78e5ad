"""The boxes that the analyser's tabs are made of."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QPlainTextEdit, QWidget

from setgui.dobble.check import sharing
from setgui.dobble.deck import Card
from setgui.dobble.report import capitalised
from setgui.ui.dobble.document import Document
from setgui.ui.dobble.round_cards import RoundCards, can_draw
from setgui.ui.kit.widgets import Panel, column, label, row


def paragraph(text: str = "", role: str = "") -> QLabel:
    """Wrapped text that can be copied, and that a long symbol cannot widen."""
    widget = label(text, role, wrap=True)
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    widget.setMinimumWidth(1)
    return widget


class Note(Panel):
    """A heading over a line of detail, with buttons at its right and perhaps more below."""

    def __init__(self, *buttons: QWidget, below: QWidget | QLayout | None = None) -> None:
        super().__init__()
        self.heading, self.detail = paragraph(role="heading"), paragraph(role="muted")
        self.top = row(column(self.heading, self.detail, spacing=4), *buttons)
        self.top.setStretch(0, 1)
        layout = column(self.top)
        if below:
            layout.addLayout(column(below), 1)
        layout.setContentsMargins(15, 10, 15, 10)
        self.setLayout(layout)

    def say(self, heading: str, detail: str = "") -> None:
        self.heading.setText(heading)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))


class CardDisplay(QWidget):
    """Round cards, or a list where there are too many cards or symbols to draw."""

    def __init__(self, document: Document, diameter: int = 0) -> None:
        super().__init__()
        self.round = RoundCards(document, diameter)
        self.list = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.list.setAccessibleName("Cards")
        self.list.setProperty("role", "bare")
        self.list.setMinimumHeight(diameter)
        self.setLayout(column(self.round, self.list))
        self.show_cards(())

    def show_cards(self, cards: Sequence[Card], captions: Sequence[str] = (), marked: Collection[str] = ()) -> None:
        drawn = not cards or can_draw(cards)
        self.round.show_cards(cards if drawn else (), captions, marked)
        names = captions or [f"{number}" for number in range(1, len(cards) + 1)]
        lines = (f"{name}: {', '.join(card)}" for name, card in zip(names, cards, strict=True))
        self.list.setPlainText("" if drawn else "\n\n".join(lines))
        self.round.setVisible(drawn)
        self.list.setVisible(not drawn)


class PickPanel(Note):
    """Says what the picked cards or symbols have in common, and shows the cards."""

    def __init__(self, document: Document) -> None:
        self.display = CardDisplay(document)
        super().__init__(below=self.display)
        self._document = document
        self.setMinimumWidth(280)

    def show_cards(
        self, heading: str, numbers: Sequence[int] = (), detail: str = "", marked: Collection[str] = ()
    ) -> None:
        self.say(capitalised(heading), detail)
        self.display.show_cards([self._document.deck.card(n) for n in numbers], [f"Card {n}" for n in numbers], marked)

    def show_pair(self, first: int, second: int) -> None:
        deck = self._document.deck
        shared = deck.shared(first, second)
        detail = "" if len(shared) == 1 else "Any two cards should share exactly one symbol."
        self.show_cards(sharing(deck, first, second), (first, second), detail, shared)
