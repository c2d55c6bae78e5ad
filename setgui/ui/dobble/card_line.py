"""A line for typing a card's symbols, which completes those that the deck knows."""

from PySide6.QtCore import QEvent, QModelIndex, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from setgui.dobble.check import plain
from setgui.dobble.deck import Card, tidy_symbol
from setgui.files.tables import split_quoted
from setgui.files.text import tidy
from setgui.ui.dobble.document import Document

_MOST_OFFERS = 50
_FEWEST_PARTED = 3  # two words are more likely one symbol, such as ice cream


def card_text(card: Card) -> str:
    return ", ".join(map(_spelt, card))


def _spelt(symbol: str) -> str:
    return '"{}"'.format(symbol.replace('"', '""')) if "," in symbol or symbol.startswith('"') else symbol


class CardLine(QLineEdit):
    """Tab takes the first offer. Enter takes one only if it was picked, so that a new symbol can be typed."""

    def __init__(self, document: Document, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._document = document
        self.setMaxLength(1_000_000)
        self._offers = QStringListModel(self)
        self._completer = QCompleter(self._offers, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setWidget(self)
        popup = self._completer.popup()
        assert popup
        self.popup = popup
        popup.clicked.connect(self._take)
        self.textEdited.connect(self._offer)

    @property
    def cards(self) -> list[Card]:
        """Pasted text may have several lines."""
        rows = split_quoted(tidy(self.text()), ",")
        cards = (tuple(filter(None, map(tidy_symbol, row))) for row in rows)
        return [self._parted(card[0]) if len(card) == 1 else card for card in cards if card]

    def _parted(self, text: str) -> Card:
        """A line without commas is parted at semicolons or spaces, if that gives a card like the deck's others."""
        deck = self._document.deck
        if text not in deck.holders:
            for separator in (";", None):
                symbols = tuple(filter(None, map(tidy_symbol, text.split(separator))))
                if len(symbols) >= _FEWEST_PARTED and (len(symbols) == deck.per_card or not deck.cards):
                    return symbols
        return (text,)

    def _span(self) -> tuple[str, str, str]:
        """The text before the symbol at the cursor, that symbol, and the text after it."""
        # Qt counts a character outside the basic plane, such as an emoji, as two.
        units, cut = self.text().encode("utf-16-le"), 2 * self.cursorPosition()
        left, right = units[:cut].decode("utf-16-le"), units[cut:].decode("utf-16-le")
        before, _, start = left.rpartition(",")
        end, _, after = right.partition(",")
        return before, (start + end).strip(), after

    def _offer(self) -> None:
        before, typed, after = self._span()
        wanted, used = plain(typed), {each.strip() for each in f"{before},{after}".split(",")}
        fitting = [s for s in self._document.deck.holders if wanted in plain(s) and s not in used] if typed else []
        fitting.sort(key=lambda symbol: (symbol != typed, not plain(symbol).startswith(wanted), plain(symbol)))
        self._offers.setStringList(fitting[:_MOST_OFFERS])
        if not fitting or fitting == [typed]:
            self.popup.hide()
            return
        area = self.cursorRect()
        area.setWidth(max(200, min(400, self.popup.sizeHintForColumn(0) + 30)))
        self._completer.complete(area)
        self.popup.setCurrentIndex(QModelIndex())

    def _take(self, offer: QModelIndex) -> None:
        before, _, after = self._span()
        start = f"{before}{', ' * bool(before)}{_spelt(offer.data())}, "
        self.popup.hide()
        self.selectAll()
        self.insert(start + after.lstrip())  # unlike setText, this can be undone
        self.setCursorPosition(len(start.encode("utf-16-le")) // 2)
        self.popup.hide()

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return super().event(event)
        if event.type() == QEvent.Type.ShortcutOverride and not self.text():
            # With nothing typed, undo is meant for the deck.
            if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
                event.ignore()
                return False
        elif event.type() == QEvent.Type.KeyPress and self.popup.isVisible():
            picked, entered = self.popup.currentIndex(), event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            if event.key() == Qt.Key.Key_Tab or (entered and picked.isValid()):
                self._take(picked if picked.isValid() else self._offers.index(0))
                event.accept()
                return True
            if entered or event.key() == Qt.Key.Key_Escape:
                self.popup.hide()
                handled = super().event(event) if entered else True
                event.accept()
                return handled
        return super().event(event)
