"""Pictures as symbols: reading one, or a folder of them. Pillow loads on first use."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from setgui.dobble.deck import tidy_symbol
from setgui.dobble.making.svg import MAX_SVG_BYTES, self_contained
from setgui.dobble.making.symbols import Supply, Symbol
from setgui.errors import UserError
from setgui.files.pictures import MAX_PICTURE_BYTES, PICTURE_SUFFIXES, decode_picture
from setgui.files.reading import read_bytes
from setgui.files.text import tidy
from setgui.progress import Progress
from setgui.wording import listed

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PICTURES = 5000
SUFFIXES = (*PICTURE_SUFFIXES, ".svg")


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def read_svg(path: Path) -> bytes:
    return self_contained(read_bytes(path, MAX_SVG_BYTES, "an SVG drawing"), path.name)


def read_raster(path: Path, longest: int) -> Image:
    """The picture upright and at most `longest` pixels a side: in RGB, or in RGBA and cut down to what shows."""
    return decode_picture(read_bytes(path, MAX_PICTURE_BYTES, "a picture"), path.name, longest, keep_transparency=True)


def symbol_name(path: Path) -> str:
    """What a picture is called in a deck. A deck file cannot hold commas."""
    stem = unquote(path.stem).encode(errors="replace").decode()
    return tidy_symbol(re.sub(r"[,\x00-\x1f]+ *", " ", tidy(stem))) or "picture"


def pictures_in(folder: Path) -> list[Path]:
    """The picture files in a folder, in the order of their names, with 2 before 10."""
    try:
        files = [path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES]
    except OSError as error:
        raise UserError(f"Cannot read the folder {folder}: {error.strerror}. Check the path.") from error
    shown = (path for path in files if not path.name.startswith("."))
    return sorted(shown, key=lambda path: re.sub("[0-9]+", lambda digits: digits[0].zfill(20), path.name))


def read_pictures(paths: Sequence[Path], progress: Progress) -> Supply:
    """A symbol for each of these pictures, and each in these folders, that can be read. The others are named."""
    files = [file for path in paths for file in (pictures_in(path) if path.is_dir() else [path])]
    if not files:
        raise UserError(f"There are no pictures in {paths[0]}. Choose a folder with PNG, JPEG or SVG files in it.")
    if len(files) > MAX_PICTURES:
        raise UserError(f"Those are {len(files):,} pictures, and the limit is {MAX_PICTURES:,}. Choose fewer.")
    symbols, faults, alike = [], [], defaultdict(list)
    for done, path in enumerate(files):
        progress.report("Reading pictures", done / len(files))
        try:
            looks = read_svg(path) if is_svg(path) else read_raster(path, 64).tobytes()
            alike[sha256(looks).digest()].append(path.name)
            symbols.append(Symbol(symbol_name(path), path))
        except UserError as error:
            faults.append(f"Left out: {error}")
    faults += [f"{listed(names, most=6)} show the same picture." for names in alike.values() if len(names) > 1]
    return Supply(tuple(symbols), tuple(faults))
