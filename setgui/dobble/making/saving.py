"""A deck file and the folder of its pictures: `animals.txt` has them in `animals-pictures`, named by symbol."""

import re
from collections.abc import Mapping
from contextlib import ExitStack
from filecmp import cmp
from itertools import count
from pathlib import Path
from shutil import copyfile

from setgui.dobble.deck import Deck, quoted
from setgui.dobble.making.pictures import pictures_in, symbol_name
from setgui.dobble.writing import deck_text
from setgui.errors import UserError
from setgui.files.writing import replacing
from setgui.progress import Progress

Pictures = Mapping[str, Path]  # by symbol

# What some system cannot have in a file's name; a first letter, where the name is one that Windows keeps for a device.
_UNSAFE = re.compile(r'[<>:"/\\|?*]|%(?=[0-9a-f]{2})|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)).', re.IGNORECASE)


def picture_folder(deck_file: Path) -> Path:
    return deck_file.parent / f"{deck_file.stem}-pictures"


def pictures_beside(deck_file: Path) -> dict[str, Path]:
    folder = picture_folder(deck_file)
    return {symbol_name(path): path for path in pictures_in(folder)} if folder.is_dir() else {}


def save_deck(deck: Deck, pictures: Pictures, path: Path, progress: Progress | None = None) -> dict[str, Path]:
    """Write the deck and copy its pictures, replacing nothing until all is ready. Gives the pictures' new places."""
    text = deck_text(deck)
    folder = picture_folder(path)
    copies = _file_names({symbol: pictures[symbol] for symbol in deck.holders if symbol in pictures}, folder)
    with replacing(path) as deck_draft, ExitStack() as drafts:
        deck_draft.write_bytes(text.encode())
        if copies and not folder.is_dir():
            if folder.exists():
                raise UserError(f"The pictures belong in a folder {folder}, but that is a file. Choose another name.")
            folder.mkdir()
            drafts.push(lambda failure, *_: folder.rmdir() if failure and not any(folder.iterdir()) else None)
        earlier = set(pictures_in(folder) if folder.is_dir() else ())
        for done, (symbol, copy) in enumerate(copies.items()):
            if progress:
                progress.report("Copying pictures", done / len(copies))
            if not pictures[symbol].is_file():
                raise UserError(f"The picture of {quoted(symbol)} is no longer at {pictures[symbol]}. Put it back.")
            if copy in earlier and cmp(pictures[symbol], copy, shallow=False):
                earlier.remove(copy)
            else:
                copyfile(pictures[symbol], drafts.enter_context(replacing(copy)))
        for old in earlier:
            if symbol_name(old) in deck.holders:
                _set_aside(old)
    return copies


def _file_names(pictures: Pictures, folder: Path) -> dict[str, Path]:
    """Names that give the symbols back, and that differ even where case does not count."""
    names, taken = {}, set()
    for symbol, source in pictures.items():
        stem = _UNSAFE.sub(lambda found: _escaped(found[0]), symbol)
        if stem.casefold() in taken:
            stem = _escaped(symbol)
        taken.add(stem.casefold())
        names[symbol] = folder / (stem + source.suffix.lower())
    return names


def _escaped(text: str) -> str:
    return "".join(f"%{byte:02X}" for byte in text.encode())


def _set_aside(picture: Path) -> None:
    """An earlier deck's picture would pass for this deck's symbol of that name. It may be the user's only copy."""
    folders = (picture.parent / f"earlier-{number}" for number in count(1))
    folder = next(folder for folder in folders if not (folder / picture.name).exists())
    folder.mkdir(exist_ok=True)
    picture.rename(folder / picture.name)
