"""Telling by its content what a file is: a Set board, a script of commands, a Dobble deck, or photos of one."""

from pathlib import Path
from typing import NamedTuple

from setgui.console.scripts import is_script
from setgui.errors import UserError
from setgui.files.pictures import MAX_PICTURE_BYTES, is_picture
from setgui.files.reading import read_bytes, read_start
from setgui.progress import Progress
from setgui.set.boards.board import Board
from setgui.set.boards.sources import read_file


class ScriptFile(NamedTuple):
    path: Path


class DeckFile(NamedTuple):
    path: Path


class DobblePhoto(NamedTuple):
    """A photo of Dobble cards, or a folder of such photos."""

    path: Path


Identified = Board | ScriptFile | DeckFile | DobblePhoto


def identify(path: Path, progress: Progress) -> Identified:
    """What the file is. For a file of no known kind, raises the error from reading it as a board."""
    if path.is_dir() and _shows_dobble_cards(path, progress):
        return DobblePhoto(path)
    if is_script(path):
        return ScriptFile(path)
    try:
        return read_file(path, progress)
    except UserError:
        if _is_deck(path):
            return DeckFile(path)
        if is_picture(read_start(path, 64, "a board")) and _shows_dobble_cards(path, progress):
            return DobblePhoto(path)
        raise


def _shows_dobble_cards(path: Path, progress: Progress) -> bool:
    """A folder is told by its first few pictures."""
    from setgui.dobble.making.symbol_pictures import pictures_in
    from setgui.dobble.scanning.photos import shows_dobble_cards

    files = pictures_in(path)[:3] if path.is_dir() else [path]
    return any(shows_dobble_cards(read_bytes(file, MAX_PICTURE_BYTES, "a picture"), progress) for file in files)


def _is_deck(path: Path) -> bool:
    """Whether it is a Dobble deck. Almost any text reads as a faulty one, so most pairs of its cards must match."""
    from setgui.dobble.check import Check
    from setgui.dobble.reading import read_deck

    try:
        deck = read_deck(path).deck
    except UserError:
        return False
    pairs = len(deck) * (len(deck) - 1) // 2
    return len(deck) >= 5 and deck.per_card >= 3 and Check(deck).pairs.bad_count < pairs / 3
