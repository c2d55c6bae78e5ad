"""A deck file and the folder beside it: `animals.txt` has its pictures in `animals-pictures`, named by symbol.

What a list of cards cannot hold, its twins and print choices, is in that folder too, as `deck.json`.
"""

import re
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from setgui.dobble.deck import Deck, quoted
from setgui.dobble.deck_formats import deck_file
from setgui.dobble.making.symbol_pictures import pictures_in, read_picture, symbol_name
from setgui.dobble.making.to_print import lost_picture_warnings
from setgui.dobble.reading import Reading, read_deck
from setgui.dobble.reading.source import open_source
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import UserError
from setgui.files.pictures import MAX_PICTURE_BYTES
from setgui.files.reading import MB, read_bytes, read_text
from setgui.files.stored_picture import StoredPicture
from setgui.files.text import encodable
from setgui.files.writing import check_format, replacing
from setgui.progress import Progress
from setgui.set.boards.board import puzzle_name
from setgui.wording import listed

PictureUse = Literal["none", "drawn", "stored"]  # only pictures that are to be stored are checked and shrunk

_LONGEST_LIKELY_LIST = MB // 10  # bytes; a longer file is not read twice to find out
_CHOICES = "deck.json"
_CHOICES_PICTURES = "other"  # the folder for pictures that are not symbols, such as that of the cards' back
# What some system cannot have in a file's name; a first letter, where the name is one that Windows keeps for a device.
_UNSAFE = re.compile(r'[<>:"/\\|?*,]|%(?=[0-9a-f]{2})|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)).', re.IGNORECASE)


class Loaded(NamedTuple):
    deck: StoredDeck
    reading: Reading | None = None  # how a file was understood
    warnings: Sequence[str] = ()

    @property
    def cards(self) -> Deck:
        """The reading's own `Deck` if there is one: it has indexed its symbols, which is slow in a large deck."""
        return self.reading.deck if self.reading else self.deck.deck

    @property
    def notes(self) -> list[str]:
        return [f"Read as {self.reading.how}."] if self.reading and not self.reading.literal else []


class Saved(NamedTuple):
    notes: list[str]
    warnings: list[str]


def picture_folder(deck_path: Path) -> Path:
    return deck_path.parent / f"{deck_path.stem}-pictures"


def load_deck(path: Path, progress: Progress, pictures: PictureUse = "stored") -> Loaded:
    return with_folder(read_deck(path, progress), path, progress, pictures)


def holds_word_list(path: Path, progress: Progress, encoding: str | None = None) -> bool:
    """Whether a file that was given as a deck is rather a list of symbols to make one of."""
    from setgui.dobble.making.lists import is_word_list

    try:
        source = open_source(read_bytes(path, _LONGEST_LIKELY_LIST, "a list"), path.name, "a list", progress, encoding)
    except UserError:  # reading it as a deck will say why
        return False
    if source.sheets is None:
        return is_word_list(source.text)
    texts = ["\n".join(map("\t".join, rows)) for rows in source.sheets.values()]
    return is_word_list(max(texts, key=len, default=""))


def with_folder(reading: Reading, path: Path, progress: Progress, pictures: PictureUse = "stored") -> Loaded:
    """The deck that was read from `path`, with what lies in the folder beside it."""
    deck, folder, warnings = StoredDeck(), picture_folder(path), list(reading.warnings)
    if pictures != "none" and folder.is_dir():
        deck, choice_faults = _read_choices(folder)
        found, picture_faults = _read_pictures(folder, reading.deck, progress, pictures)
        deck = replace(deck, pictures=found)
        warnings += choice_faults + picture_faults
    name = puzzle_name(path.stem, "deck")
    deck = replace(deck, name=name, cards=reading.deck.cards, origin=f"from {encodable(path.name)}")
    if pictures == "stored":
        warnings += lost_picture_warnings(deck.cards, deck.pictures, f"Keep the folder {folder.name} beside the file.")
    return Loaded(deck, reading, warnings)


def save_deck(deck: StoredDeck, path: Path, progress: Progress) -> Saved:
    """Write the deck and its folder, replacing nothing until all is ready."""
    content, folder = deck_file(deck.deck, path.suffix), picture_folder(path)
    files, warnings = _picture_files(deck, folder)
    files |= _choice_files(deck, folder)
    with replacing(path) as deck_draft, ExitStack() as drafts:
        check_format(path, content)  # before the folder is touched
        deck_draft.write_bytes(content)
        # By name as it is spelt: on Windows, paths that differ in case are equal.
        earlier = {old.name: old for old in pictures_in(folder)} if folder.is_dir() else {}
        for done, (file, data) in enumerate(files.items()):
            progress.report("Writing pictures", done / len(files))
            _make_folder(folder, drafts)
            _make_folder(file.parent, drafts)
            is_symbol = file.parent == folder and file.name != _CHOICES
            if _holds(file, data) and (file.name in earlier or not is_symbol):
                earlier.pop(file.name, None)
            else:
                drafts.enter_context(replacing(file)).write_bytes(data)
        progress.check()
        # Where case does not count in file names, Cat.png is in the way of cat.png.
        taken = {file.name.casefold() for file in files}
        in_the_way = [
            old for old in earlier.values() if symbol_name(old) in deck.deck.holders or old.name.casefold() in taken
        ]
        moved_to = {_set_aside(old) for old in sorted(in_the_way)}
    if moved_to:
        warnings.append(f"Earlier pictures of these symbols were moved to {listed(sorted(moved_to))}.")
    return Saved([f"Its pictures and choices are in {folder}."] if files else [], warnings)


def _holds(file: Path, data: bytes) -> bool:
    return file.is_file() and file.stat().st_size == len(data) and file.read_bytes() == data


def _read_pictures(
    folder: Path, deck: Deck, progress: Progress, use: PictureUse
) -> tuple[dict[str, StoredPicture], list[str]]:
    files = {symbol: path for path in pictures_in(folder) if (symbol := symbol_name(path)) in deck.holders}
    pictures, faults = {}, []
    for done, (symbol, path) in enumerate(files.items()):
        progress.report("Reading pictures", done / len(files))
        try:
            pictures[symbol] = read_picture(path) if use == "stored" else _PictureFile(path)
        except UserError as error:
            faults.append(f"{quoted(symbol)} is shown as a word: {error}")
    return pictures, faults


class _PictureFile(StoredPicture):
    """Known by its path, and read whenever it is wanted: a deck of photos is hundreds of megabytes."""

    def __init__(self, path: Path) -> None:
        super().__init__(str(path), lambda: read_bytes(path, MAX_PICTURE_BYTES, "a picture"))

    @property
    def data(self) -> bytes:
        return self._read()


def _read_choices(folder: Path) -> tuple[StoredDeck, list[str]]:
    from setgui.workspace.json_values import from_json

    def picture(key: str) -> StoredPicture:
        for path in pictures_in(folder / _CHOICES_PICTURES):
            if path.stem == key:
                return read_picture(path)
        raise ValueError(key)

    path = folder / _CHOICES
    if not path.exists():
        return StoredDeck(), []
    try:
        return from_json(read_text(path, 20 * MB, "a deck's choices"), StoredDeck, picture).choices, []
    except ValueError:
        return StoredDeck(), [f"{path} is damaged, so the deck's twins and print choices were left out."]


def _choice_files(deck: StoredDeck, folder: Path) -> dict[Path, bytes]:
    if deck.choices == StoredDeck() and not (folder / _CHOICES).exists():
        return {}
    from setgui.workspace.json_values import to_json

    text, pictures = to_json(deck.choices)
    files = {folder / _CHOICES_PICTURES / (picture.key + picture.suffix): picture.data for picture in pictures}
    return files | {folder / _CHOICES: text.encode()}


def _picture_files(deck: StoredDeck, folder: Path) -> tuple[dict[Path, bytes], list[str]]:
    """The picture files to write, and warnings. Their names give the symbols back, and differ by more than case."""
    files, faults, taken = {}, [], set()
    for symbol in deck.deck.holders:
        if picture := deck.pictures.get(symbol):
            stem = _UNSAFE.sub(lambda found: _escaped(found[0]), symbol)
            if stem.casefold() in taken:
                stem = _escaped(symbol)
            taken.add(stem.casefold())
            try:
                files[folder / (stem + picture.suffix)] = picture.data
            except UserError as error:
                faults.append(f"{quoted(symbol)} was saved without a picture: {error}")
    return files, faults


def _make_folder(folder: Path, drafts: ExitStack) -> None:
    """Create the folder if it is not there, and have `drafts` remove it again if the saving fails."""

    def remove_on_failure(failure: type[BaseException] | None, *_: object) -> None:
        if failure and not any(folder.iterdir()):
            folder.rmdir()

    if not folder.is_dir():
        if folder.exists():
            raise UserError(f"The pictures belong in a folder {folder}, but that is a file. Choose another name.")
        folder.mkdir()
        drafts.push(remove_on_failure)


def _escaped(text: str) -> str:
    return "".join(f"%{byte:02X}" for byte in text.encode())


def _set_aside(picture: Path) -> Path:
    """Move an earlier deck's picture into a subfolder, and give that folder.

    Left in place, it would pass for this deck's symbol of that name. It is not deleted, as it may be the only copy.
    """
    folders = (picture.parent / f"earlier-{number}" for number in count(1))
    folder = next(folder for folder in folders if not (folder / picture.name).exists())
    folder.mkdir(exist_ok=True)
    picture.rename(folder / picture.name)
    return folder
