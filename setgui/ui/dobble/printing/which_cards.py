"""The fields that choose which cards are printed."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget, QListWidgetItem, QWidget

from setgui.dobble.deck import Card
from setgui.dobble.making.to_print import Chosen, numbered_cards
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import UserError
from setgui.language import tr
from setgui.ui.kit.widgets import STRETCH, button, column, label_for, plain_tip, row

Choice = Callable[[StoredDeck], Chosen]  # safe to call on any thread


class DeckCards(QWidget):
    """All of a deck's cards, or some by number."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        super().__init__()
        self._on_change = on_change
        self.which = QComboBox()
        self.which.setAccessibleName(tr("Cards to print"))
        self.which.addItem(tr("All cards"), "all")
        self.which.addItem(tr("Some cards, by number"), "some")
        self.which.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.numbers = QLineEdit("1", placeholderText=tr("such as 1, 5-9"))
        self.numbers.setAccessibleName(tr("Numbers of the cards"))
        self.numbers.setToolTip(tr("Numbers and ranges, such as 1, 5-9"))
        self.which.currentIndexChanged.connect(self._switch)
        self.numbers.textChanged.connect(lambda: on_change())
        self.setLayout(column(self.which, self.numbers))
        self.numbers.hide()

    def choice(self) -> Choice:
        numbers = self.numbers.text() if self.which.currentData() == "some" else None
        return lambda deck: numbered_cards(deck.deck.faces, numbers)

    def _switch(self) -> None:
        self.numbers.setVisible(self.which.currentData() == "some")
        self._on_change()


class LostCardTicks(QWidget):
    """A tick for each lost card."""

    def __init__(self, cards: Sequence[Card], on_change: Callable[[], None]) -> None:
        super().__init__()
        self._on_change = on_change
        self._cards = cards
        self.list = QListWidget()
        self.list.setProperty("role", "field")
        self.list.ensurePolished()  # or the rows are measured without their padding
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setMinimumHeight(60)
        for number, card in enumerate(cards, 1):
            item = QListWidgetItem(f"{number}: {', '.join(card)}", self.list)
            item.setToolTip(plain_tip(", ".join(card)))
            item.setCheckState(Qt.CheckState.Checked)
        self.list.itemChanged.connect(lambda: on_change())
        heading = label_for(tr("&Lost cards to print"), self.list)
        self.all_button = button(tr("All"), lambda: self._tick_all(Qt.CheckState.Checked), "quiet")
        self.none_button = button(tr("None"), lambda: self._tick_all(Qt.CheckState.Unchecked), "quiet")
        self.setLayout(
            column(row(heading, STRETCH, self.all_button, self.none_button, spacing=2), self.list, spacing=4)
        )

    def choice(self) -> Choice:
        ticked = {
            place + 1: card
            for place, card in enumerate(self._cards)
            if self.list.item(place).checkState() == Qt.CheckState.Checked
        }

        def choose(_: StoredDeck) -> Chosen:
            if not ticked:
                raise UserError(tr("No card is ticked. Tick the lost cards that you want to print."))
            return ticked

        return choose

    def _tick_all(self, state: Qt.CheckState) -> None:
        with QSignalBlocker(self.list):
            for place in range(self.list.count()):
                self.list.item(place).setCheckState(state)
        self._on_change()
