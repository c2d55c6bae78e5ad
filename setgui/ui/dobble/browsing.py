"""The Cards and Symbols tabs."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from setgui.dobble.check import meeting, plain
from setgui.dobble.deck import quoted
from setgui.errors import UserError
from setgui.ui.dobble.analysis import Analysis
from setgui.ui.dobble.card_line import CardLine, card_text
from setgui.ui.dobble.document import Document
from setgui.ui.dobble.panels import PickPanel, paragraph
from setgui.ui.dobble.picker import Picker, Row
from setgui.ui.kit.widgets import button, column, row
from setgui.wording import counted, listed

K = TypeVar("K", bound=Hashable)

_HOW_TO_PICK = "Click a row, or press Space on it."


class _Tab(QWidget, Generic[K]):
    """A search box over a list, with a panel about the picked rows beside it."""

    refused = Signal(str)

    def __init__(self, document: Document, name: str, editor: Callable[[QWidget], QLineEdit], edit: str) -> None:
        super().__init__()
        self._document = document
        self.search = QLineEdit(placeholderText=f"Search the {name}", clearButtonEnabled=True)
        self.search.setAccessibleName(f"Search the {name}")
        self.list = Picker[K](name.capitalize(), self._describe, editor)
        self.edit_button = button(edit, self.list.edit_current)
        self.nothing = paragraph("Nothing matches the search.", "muted")
        self.panel = PickPanel(document)
        self._tools = row(self.search, self.edit_button)
        self._left = column(self._tools, self.nothing, self.list)
        layout = row(self._left, self.panel, spacing=12)
        layout.setStretch(0, 4)
        layout.setStretch(1, 3)
        layout.setContentsMargins(0, 12, 0, 0)
        self.setLayout(layout)

        self.search.textChanged.connect(self._refresh)
        self.list.picked_changed.connect(self._show_picks)
        self.list.selectionModel().currentChanged.connect(self._enable)
        document.opened.connect(self._start_afresh)
        document.changed.connect(self._refresh)

    def _describe(self, key: K) -> Row:
        raise NotImplementedError

    def _matching(self, wanted: str) -> Sequence[K]:
        """The rows to list. Picked rows stay whatever the search, so that two can be found one after the other."""
        raise NotImplementedError

    def _show_picks(self) -> None:
        raise NotImplementedError

    def _enable(self) -> None:
        self.edit_button.setEnabled(self.list.current is not None)

    def _start_afresh(self) -> None:
        self.list.reset()
        self.list.show_rows([])
        self.search.clear()

    def _refresh(self) -> None:
        self.list.show_rows(self._matching(plain(self.search.text().strip())))
        self.nothing.setVisible(bool(self.search.text()) and not self.list.rows.items)
        self._enable()

    def _attempt(self, edit: Callable[[], None]) -> bool:
        try:
            edit()
        except UserError as error:
            self.refused.emit(str(error))
            return False
        return True


class CardsTab(_Tab[int]):
    def __init__(self, document: Document, analysis: Analysis) -> None:
        super().__init__(document, "cards", lambda parent: CardLine(document, parent), "&Edit")
        self._analysis, self._count = analysis, 0
        self.remove_button = button("Remo&ve", self._remove)
        self._tools.addWidget(self.remove_button)
        self.new_card = CardLine(document)
        self.new_card.setAccessibleName("New card")
        self.new_card.setPlaceholderText("New card: its symbols, with commas between. Tab completes one.")
        self.add_button = button("&Add card", self.add_typed)
        self._left.addLayout(row(self.new_card, self.add_button))
        self.setTabOrder(self.edit_button, self.remove_button)
        QShortcut(QKeySequence.StandardKey.Delete, self.list, self._remove, context=Qt.ShortcutContext.WidgetShortcut)

        self.new_card.returnPressed.connect(self.add_typed)
        self.new_card.textChanged.connect(self._enable)
        self.list.edited.connect(self._edit)
        analysis.reported.connect(self.list.viewport().update)
        document.opened.connect(self.new_card.clear)
        self._refresh()

    def add_typed(self) -> None:
        if (cards := self.new_card.cards) and self._attempt(lambda: self._document.add_cards(cards)):
            self.new_card.clear()
            self.search.clear()
            self.list.scrollToBottom()

    def _edit(self, number: int, editor: CardLine) -> None:
        self._attempt(lambda: self._document.set_card(number, [each for card in editor.cards for each in card]))

    def _remove(self) -> None:
        if number := self.list.current:
            self._document.set_card(number, ())

    def _enable(self) -> None:
        super()._enable()
        self.remove_button.setEnabled(self.list.current is not None)
        self.add_button.setEnabled(bool(self.new_card.text().strip()))

    def _refresh(self) -> None:
        if len(self._document.deck) < self._count:  # the numbers now mean other cards
            self.list.clearSelection()
        self._count = len(self._document.deck)
        super()._refresh()

    def _matching(self, wanted: str) -> list[int]:
        deck = self._document.deck
        cards = 0
        for symbol, mask in deck.holders.items():
            if wanted in plain(symbol):
                cards |= mask
        numbers = range(1, len(deck) + 1)
        return [n for n in numbers if cards >> (n - 1) & 1 or str(n) == wanted or n in self.list.picked]

    def _describe(self, key: int) -> Row:
        deck, report = self._document.deck, self._analysis.report
        if key > len(deck):  # a row on its way out
            return Row("", "")
        note = ""
        if report:
            fixed = any(fix.card == key for fix in report.fixes)
            bad = 0 if report.fixes else report.check.pairs.bad_with(key - 1).bit_count()
            size = len(deck.card(key))
            odd = counted(size, "symbol") if size != deck.per_card else ""
            note = odd or ("has a fix" if fixed else counted(bad, "bad pair") if bad else "")
        return Row(str(key), card_text(deck.cards[key - 1]), note, bool(note))

    def _show_picks(self) -> None:
        match sorted(number for number in self.list.picked if number <= len(self._document.deck)):
            case [first, second]:
                self.panel.show_pair(first, second)
            case [only]:
                self.panel.show_cards(f"Card {only}", [only], "Pick a second card to see what they share.")
            case _ if self._document.deck.cards:
                self.panel.show_cards("Pick two cards to see what they share", detail=_HOW_TO_PICK)
            case _:
                self.panel.show_cards(
                    "No cards yet", detail="Type the first card's symbols at the left, and press Enter."
                )


class SymbolsTab(_Tab[str]):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "symbols", QLineEdit, "R&ename")
        self.list.edited.connect(lambda symbol, editor: self._attempt(lambda: document.rename(symbol, editor.text())))
        self._refresh()

    def _matching(self, wanted: str) -> list[str]:
        found = [
            symbol for symbol in self._document.deck.holders if wanted in plain(symbol) or symbol in self.list.picked
        ]
        return sorted(found, key=lambda symbol: (len(symbol) if symbol.isdecimal() else 999, plain(symbol), symbol))

    def _describe(self, key: str) -> Row:
        deck = self._document.deck
        count = deck.holders.get(key, 0).bit_count()
        return Row("", key, f"on {counted(count, 'card')}", count > deck.per_card)

    def _show_picks(self) -> None:
        deck = self._document.deck
        match [symbol for symbol in self.list.picked if symbol in deck.holders]:
            case [first, second]:
                both = sorted(set(deck.cards_with(first)) & set(deck.cards_with(second)))
                self.panel.show_cards(meeting(deck, first, second, 12), both[:4], marked=(first, second))
            case [only]:
                cards = deck.cards_with(only)
                heading = f"{quoted(only)} is on card{'s' * (len(cards) > 1)} {listed(cards, most=70)}"
                self.panel.show_cards(
                    heading, cards[:9], "Pick a second symbol to see where they are together.", [only]
                )
            case _:
                self.panel.show_cards("Pick two symbols to see where they are together", detail=_HOW_TO_PICK)
