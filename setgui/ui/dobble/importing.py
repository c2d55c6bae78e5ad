"""How decks come into the analyser: from files, samples, drops and pastes. Each becomes a stored deck at once."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from setgui.dobble.making.lists import is_word_list
from setgui.dobble.making.symbols import built_in
from setgui.dobble.reading import Reading, parse_deck, read_deck
from setgui.dobble.reading.guess import Guess
from setgui.dobble.stored_deck import StoredDeck
from setgui.files.encodings import ENCODINGS, UnclearEncodingError
from setgui.files.places import resource
from setgui.progress import Progress
from setgui.ui.dobble.scanning.scanner import Scanner, photos_among, photos_in
from setgui.ui.kit.drops import files_in
from setgui.ui.kit.file_choosers import choose_to_open
from setgui.ui.kit.jobs import Jobs
from setgui.ui.kit.messages import ask, ask_encoding
from setgui.ui.kit.settings import DECKS, remember_file
from setgui.ui.kit.widgets import plain_item
from setgui.ui.window_state import WindowState
from setgui.wording import capitalised, counted, excerpt
from setgui.workspace import deck_edits
from setgui.workspace.deck_files import Loaded, holds_word_list, with_folder

SAMPLES = {
    "complete": "A complete deck",
    "box": "A box of 55 cards",
    "typo": "A box with a typo",
    "home-made": "A home-made deck with three mistakes",
    "small": "A small deck with one card lost",
}

_KINDS = "Decks (*.txt *.csv *.tsv *.json *.xlsx *.md);;All files (*)"
_MOST_WARNINGS = 3


class _Import(NamedTuple):
    """How a deck was read, so that the user can have it read otherwise."""

    deck: StoredDeck
    reading: Reading
    path: Path | None


class Importer(QObject):
    imported = Signal()
    maker_wanted = Signal(object)  # for a list of words: its text, or the path of its file

    def __init__(self, window: QWidget, state: WindowState) -> None:
        super().__init__(window)
        self._window, self._state = window, state
        self._imports: dict[int, _Import] = {}  # by the deck's id
        self._waiting: deque[Path] = deque()
        self.scanner = Scanner(window, state)
        self.jobs = Jobs(self)
        self.jobs.cancelled.connect(self._waiting.clear)

    @property
    def reading(self) -> Reading | None:
        """How the deck in view was read, as long as its cards are still those that were read."""
        last = self._last_import
        return last.reading if last else None

    def choose_file(self) -> None:
        if path := choose_to_open(self._window, "Open a deck", _KINDS):
            self.open_files([path])

    def open_files(self, paths: Sequence[Path]) -> None:
        if photos := photos_among(paths):
            self.scanner.take(photos)
        self._waiting.extend(path for path in paths if path not in photos)
        if not self.jobs.busy:
            self._open_next()

    def open_sample(self, file: str) -> None:
        def read(progress: Progress) -> Loaded:
            deck = read_deck(resource(f"samples/{file}.txt"), progress).deck
            pictures = {each.name: each.picture for each in built_in() if each.picture and each.name in deck.holders}
            return Loaded(StoredDeck(name=f"sample-{file}", cards=deck.cards, pictures=pictures, origin="a sample"))

        self._load(read, None)

    def take(self, data: QMimeData) -> None:
        """Dropped or pasted files, a picture, or text."""
        if files := files_in(data):
            self.open_files(files)
        elif pictures := photos_in(data):
            self.scanner.take(pictures)
        elif (text := data.text()).strip():
            self.jobs.start("Reading", lambda _: is_word_list(text), partial(self._take_text, text), self._refuse)
        else:
            self._refuse("There is nothing to paste. Copy a photo, or a deck's lines, its cells or its file first.")

    def offer_readings(self, menu: QMenu) -> None:
        """Fill the menu with the other ways to read the deck in view."""
        menu.clear()
        if not (last := self._last_import):
            return
        for guess in last.reading.guesses:
            text = plain_item(f"{excerpt(guess.how, 130)} ({counted(len(guess.cards), 'card')})")
            again = partial(self._read_again, last, partial(_overruled, last, guess))
            _add_choice(menu, capitalised(text), again, guess.how == last.reading.how)
        if last.path and last.reading.encoding:
            encodings = menu.addMenu("&Encoding")
            for encoding, name in ENCODINGS.items():
                read = partial(read_deck, last.path, every_way=True, encoding=encoding)
                _add_choice(encodings, name, partial(self._read_again, last, read), encoding == last.reading.encoding)

    @property
    def _last_import(self) -> _Import | None:
        deck = self._state.deck
        last = self._imports.get(deck.id) if deck else None
        return last if deck and last and last.deck.cards == deck.cards else None

    def _take_text(self, text: str, is_words: bool) -> None:
        if not (is_words and self._offer_maker("Paste", "That", text)):
            self._load(partial(_pasted, text), None)

    def _offer_maker(self, title: str, subject: str, words: str | Path) -> bool:
        """Offer to make a deck of a word list. False if the user wants it read as cards after all."""
        question = f"{subject} looks like a list of words, and not like cards. Make a deck with them as its symbols?"
        choice = ask(self._window, title, question, "Make a deck", "Read them as cards")
        if choice == 0:
            self.maker_wanted.emit(words)
        return choice != 1

    def _open_next(self) -> None:
        if self._waiting:
            self._open(self._waiting.popleft(), None)

    def _open(self, path: Path, encoding: str | None) -> None:
        def done(is_words: bool) -> None:
            if is_words and self._offer_maker("Open", excerpt(path.name), path):
                self._open_next()
            else:
                self._open_as_cards(path, encoding)

        self.jobs.start("Reading", lambda progress: holds_word_list(path, progress, encoding), done, self._refuse)

    def _open_as_cards(self, path: Path, encoding: str | None) -> None:
        def read(progress: Progress) -> Loaded | UnclearEncodingError:
            try:
                return with_folder(read_deck(path, progress, every_way=True, encoding=encoding), path, progress)
            except UnclearEncodingError as unclear:
                return unclear

        self._load(read, path)

    def _load(self, read: Callable[[Progress], Loaded | UnclearEncodingError], path: Path | None) -> None:
        def done(loaded: Loaded | UnclearEncodingError) -> None:
            if isinstance(loaded, Loaded):
                self._store(loaded, path, None)
                self._open_next()
            elif path:
                self._ask_encoding(path, loaded)

        self.jobs.start("Reading the deck", read, done, self._refuse)

    def _read_again(self, last: _Import, read: Callable[[Progress], Reading]) -> None:
        def work(progress: Progress) -> Loaded:
            reading = read(progress)
            if last.path:
                return with_folder(reading, last.path, progress)
            return Loaded(replace(last.deck, cards=reading.deck.cards), reading, reading.warnings)

        name = self._state.deck.name if self._state.deck else None
        self.jobs.start("Reading the deck", work, lambda loaded: self._store(loaded, last.path, name), self._refuse)

    def _ask_encoding(self, path: Path, unclear: UnclearEncodingError) -> None:
        if encoding := ask_encoding(self._window, "Open a deck", path.name, unclear.samples):
            self._open(path, encoding)
        else:
            self._open_next()

    def _store(self, loaded: Loaded, path: Path | None, in_place_of: str | None) -> None:
        state = self._state
        if in_place_of:
            step = state.edit(deck_edits.put_deck, loaded.deck, in_place_of)
        else:
            step = state.edit(deck_edits.add_deck, loaded.deck)
        if not step:
            return
        if path:
            remember_file(DECKS, path)
        if loaded.reading:
            self._imports[step.deck.id] = _Import(step.deck, loaded.reading, path)
        self.imported.emit()
        notes = [*loaded.notes, *loaded.warnings[:_MOST_WARNINGS]]
        if step.is_empty and not in_place_of:
            notes.insert(0, f"You already have this deck, as {step.deck.name}.")
        if notes:
            state.noticed.emit(" ".join(notes), "warning" if loaded.warnings else "plain")

    def _refuse(self, message: str) -> None:
        """Show an error, and drop the files that wait: their messages would replace it."""
        if self._waiting:
            message += f" {counted(len(self._waiting), 'more file was', 'more files were')} not opened."
            self._waiting.clear()
        self._state.noticed.emit(message, "error")


def _pasted(text: str, progress: Progress) -> Loaded:
    reading = parse_deck(text, "The pasted text", progress, every_way=True)
    return Loaded(StoredDeck(name="pasted", cards=reading.deck.cards, origin="pasted"), reading, reading.warnings)


def _overruled(last: _Import, guess: Guess, _: Progress) -> Reading:
    return last.reading.overruled(guess, last.deck.name)


def _add_choice(menu: QMenu, text: str, chosen: Callable[[], object], checked: bool) -> None:
    action = menu.addAction(text, lambda: chosen())
    action.setCheckable(True)
    action.setChecked(checked)
