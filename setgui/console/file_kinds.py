"""Telling by its content what a file is: a Set board, a script of commands, or a Dobble deck."""

from pathlib import Path
from typing import NamedTuple

from setgui.console.scripts import is_script
from setgui.errors import UserError
from setgui.progress import Progress
from setgui.set.boards.board import Board
from setgui.set.boards.sources import read_file


class ScriptFile(NamedTuple):
    path: Path


class DeckFile(NamedTuple):
    path: Path


Identified = Board | ScriptFile | DeckFile


def identify(path: Path, progress: Progress) -> Identified:
    """A file that is none of these gets the error of a board that cannot be read."""
    if is_script(path):
        return ScriptFile(path)
    try:
        return read_file(path, progress)
    except UserError:
        if _is_deck(path):
            return DeckFile(path)
        raise


def _is_deck(path: Path) -> bool:
    """Almost any text reads as a faulty deck, so most of its cards must match as Dobble cards do."""
    from setgui.dobble.check import Check
    from setgui.dobble.reading import read_deck

    try:
        deck = read_deck(path).deck
    except UserError:
        return False
    pairs = len(deck) * (len(deck) - 1) // 2
    return len(deck) >= 5 and deck.per_card >= 3 and Check(deck).pairs.bad_count < pairs / 3
