"""How decks come into the analyser and leave it, without losing what was typed."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QWidget

from setgui.dobble.deck import Deck
from setgui.dobble.reading import parse_deck, read_deck
from setgui.dobble.reading.guess import Guess
from setgui.dobble.stored_deck import StoredDeck
from setgui.dobble.writing import deck_text
from setgui.errors import UserError
from setgui.files.places import resource
from setgui.progress import Progress
from setgui.ui.dobble.browsing import CardsTab, SymbolsTab
from setgui.ui.dobble.document import Document, Source
from setgui.ui.kit.messages import ask, choose_to_open, choose_to_save
from setgui.ui.kit.worker import Worker
from setgui.workspace.deck_files import load_deck, save_deck

SAMPLES = {
    "complete": "A complete deck",
    "box": "A box of 55 cards",
    "typo": "A box with a typo",
    "home-made": "A home-made deck with three mistakes",
    "small": "A small deck with one card lost",
}

_OPEN_KINDS = "Decks (*.txt *.csv *.tsv *.json *.xlsx *.md);;All files (*)"
_SAVE_KINDS = "Decks (*.txt *.csv)"
_PASTED = "Pasted deck"


class Filing(QObject):
    refused = Signal(str)

    def __init__(self, window: QWidget, document: Document, cards: CardsTab, symbols: SymbolsTab) -> None:
        super().__init__(window)
        self._window, self._document, self._cards, self._symbols = window, document, cards, symbols
        self.worker = Worker(self)

    def choose_file(self) -> None:
        if path := choose_to_open(self._window, "Open a deck", _OPEN_KINDS):
            self.open_file(path)

    def open_file(self, path: Path, name: str = "") -> None:
        self._load(
            lambda progress: Source(
                name or path.name, read_deck(path, progress, every_way=True), load_deck(path, progress).deck.pictures
            )
        )

    def open_sample(self, file: str) -> None:
        self.open_file(resource(f"samples/{file}.txt"), SAMPLES[file])

    def take(self, data: QMimeData) -> None:
        """A dropped or pasted file, or text."""
        if files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
            self.open_file(Path(files[0]))
        elif (text := data.text()).strip():
            self._load(lambda progress: Source(_PASTED, parse_deck(text, "The pasted text", progress, every_way=True)))
        else:
            self.refused.emit("There is no text to paste. Copy a deck's lines, its cells or its file first.")

    def read_as(self, guess: Guess) -> None:
        source = self._document.source
        if reading := source.reading:
            self._load(lambda _: source._replace(reading=reading.overruled(guess, source.name)))

    def start_new(self) -> bool:
        if agreed := self.may_discard():
            self.worker.cancel()
            self._document.open(Deck(), Source())
        return agreed

    def _load(self, read: Callable[[Progress], Source]) -> None:
        def done(source: Source) -> None:
            # Asking only now spares the question for a bad file, and covers what was typed during the reading.
            if source.reading and self.may_discard():
                self._document.open(source.reading.deck, source)

        self.worker.start("Reading the deck", read, done, self.refused.emit)

    def _finish_editing(self) -> None:
        self._cards.list.finish_editing()
        self._symbols.list.finish_editing()

    def finish_typing(self) -> None:
        """Take what is half typed into the deck."""
        self._finish_editing()
        self._cards.add_typed()

    @property
    def unsaved(self) -> bool:
        return self._document.modified or bool(self._cards.new_card.cards)

    def may_discard(self) -> bool:
        """Asks, if there is anything to lose."""
        self._finish_editing()
        if not self.unsaved:
            return True
        choice = ask(self._window, "Unsaved deck", "This deck has changes that are not saved.", "Save…", "Discard")
        return choice == 1 or (choice == 0 and self.save())

    def save(self) -> bool:
        """Always asks where, so that the file that a deck came from is never replaced unasked."""
        self.finish_typing()
        deck, source = self._document.deck, self._document.source
        try:
            deck_text(deck)  # a refusal should come before the choosing of a file
            path = choose_to_save(self._window, "Save the deck", f"{Path(source.name).stem or 'deck'}.txt", _SAVE_KINDS)
            if path:
                save_deck(StoredDeck(cards=deck.cards, pictures=source.pictures), path, Progress())
                self._document.mark_saved(Source(path.name, None, source.pictures))
        except UserError as error:
            self.refused.emit(str(error))
            return False
        return path is not None
