"""The deck that the analyser has open, and its history."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from setgui.dobble.deck import Card, Deck, quoted, tidy_symbol
from setgui.dobble.reading import Reading
from setgui.dobble.stored_deck import Pictures
from setgui.paint.dobble.faces import CardArtist

_MOST_STEPS = 500


class Source(NamedTuple):
    """Where a deck came from."""

    name: str = ""
    reading: Reading | None = None
    pictures: Pictures = {}  # noqa: RUF012


class _Step(NamedTuple):
    label: str
    deck: Deck


class Document(QObject):
    opened = Signal()
    changed = Signal()
    saved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.source = Source()
        self.artist = CardArtist({})
        self._steps, self._at = [_Step("", Deck())], 0
        self._kept = Deck()

    @property
    def deck(self) -> Deck:
        return self._steps[self._at].deck

    @property
    def modified(self) -> bool:
        return self.deck != self._kept

    @property
    def undo_label(self) -> str:
        return self._steps[self._at].label

    @property
    def redo_label(self) -> str:
        return self._steps[self._at + 1].label if self._at + 1 < len(self._steps) else ""

    def open(self, deck: Deck, source: Source, *, unsaved: bool = False) -> None:
        self.source, self.artist = source, CardArtist(source.pictures)
        self._steps, self._at = [_Step("", deck)], 0
        self._kept = Deck() if unsaved else deck
        self.opened.emit()
        self.changed.emit()

    def mark_saved(self, source: Source) -> None:
        self.source, self._kept = source, self.deck
        self.artist = self.artist.with_pictures(source.pictures)
        self.saved.emit()

    def edit(self, label: str, deck: Deck) -> None:
        """Raises `UserError` if the deck would be too large."""
        if deck != self.deck:
            kept = self._steps[: self._at + 1][-_MOST_STEPS:]
            self._steps = [kept[0]._replace(label=""), *kept[1:], _Step(label, deck.within_limits("The deck"))]
            self._at = len(kept)
            self.changed.emit()

    def add_cards(self, cards: Iterable[Card]) -> None:
        added = Deck.of(cards).cards
        self.edit(f"add card{'s' * (len(added) > 1)}", Deck(self.deck.cards + added))

    def set_card(self, number: int, symbols: Iterable[str]) -> None:
        """A card with no symbols is removed."""
        cards, new = self.deck.cards, Deck.of([symbols]).cards
        self.edit(f"{'edit' if new else 'remove'} card {number}", Deck(cards[: number - 1] + new + cards[number:]))

    def rename(self, old: str, new: str) -> None:
        """A symbol keeps its picture, unless it merges with another."""
        if new := tidy_symbol(new):
            if old in self.source.pictures and new not in self.deck.holders:
                self.source = self.source._replace(pictures={**self.source.pictures, new: self.source.pictures[old]})
                self.artist = self.artist.with_pictures(self.source.pictures)
            cards = (
                tuple(new if each == old else each for each in card) if old in card else card
                for card in self.deck.cards
            )
            self.edit(f"rename {quoted(old)}", Deck(tuple(cards)))

    def undo(self) -> None:
        if self.undo_label:
            self._at -= 1
            self.changed.emit()

    def redo(self) -> None:
        if self.redo_label:
            self._at += 1
            self.changed.emit()
