"""Reading a list of symbols, as people type or save one."""

import csv
import re
from pathlib import Path

from setgui.dobble.deck import MAX_SYMBOL_LENGTH, MAX_SYMBOLS, quoted, tidy_symbol
from setgui.dobble.making.symbols import Supply, Symbol
from setgui.errors import UserError
from setgui.files.reading import MB, read_bytes
from setgui.files.text import decode, tidy
from setgui.progress import Progress

MAX_LIST_BYTES = 2 * MB

_SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "，": "commas", "、": "commas", "،": "commas"}
_HEADINGS = {"symbol", "symbols", "words", "word list"}
_BULLET = re.compile(r"(?:\d+[.)]|[-*•])\s+(?=\S)")
_PICTOGRAPH = "[\u2190-\u2bff\U0001f000-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|[0-9#*]\ufe0f?\u20e3|{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH})*")
_SMALLEST_DECK = 7


def read_list(path: Path) -> Supply:
    """From a text file, or from the first sheet of a workbook."""
    data, name = read_bytes(path, MAX_LIST_BYTES, "a list of symbols"), str(path)
    if not data.startswith(b"PK\3\4"):
        return parse_list(decode(data, name, "a list of symbols"), name)
    from setgui.files.workbook import read_sheets

    rows = next(iter(read_sheets(data, name, Progress()).values()), [])
    lines = ['"' + '"\t"'.join(tidy_symbol(cell).replace('"', '""') for cell in row) + '"\t' for row in rows]
    return parse_list("\n".join(lines), name)


def parse_list(text: str, name: str) -> Supply:
    """One symbol a line, or several with separators between. Repeats are kept, for `gather` to name."""
    lines = [line for line in tidy(text).split("\n") if line.strip() and not re.fullmatch(r"sep=.|[,;\s]{2,}", line)]
    try:
        cells, warnings = _cells(lines, name)
    except csv.Error as error:
        raise UserError(f"{name} has a line that is too long to be symbols. Put one symbol on each line.") from error
    if len(cells) > 1 and all(map(_BULLET.match, cells)):
        cells = [_BULLET.sub("", cell, count=1) for cell in cells]
    if len(cells) > 1 and cells[0].casefold().rstrip(":") in _HEADINGS:
        warnings.append(f"{quoted(cells.pop(0))} at the top of {name} was taken for a heading, and left out.")
    names = [symbol for cell in cells for symbol in _emoji_apart(cell)]
    if len(names) > MAX_SYMBOLS:
        raise UserError(f"{name} has {len(names):,} symbols, and a list may have up to {MAX_SYMBOLS:,}. Shorten it.")
    for symbol in names:
        if len(symbol) > MAX_SYMBOL_LENGTH:
            raise UserError(f"{quoted(symbol)} in {name} is over {MAX_SYMBOL_LENGTH} characters long. Shorten it.")
        if "," in symbol:
            raise UserError(
                f"{quoted(symbol)} in {name} has a comma, which a deck file cannot hold in a symbol. "
                "Take the comma out, or put each symbol on a line of its own."
            )
    return Supply(tuple(map(Symbol, names)), tuple(warnings))


def _cells(lines: list[str], name: str) -> tuple[list[str], list[str]]:
    for mark, marks in _SEPARATORS.items():
        # A mark on a few lines is punctuation; on most, it is a separator.
        if 2 * sum(mark in line for line in lines) <= len(lines):
            continue
        rows = [_filled(next(csv.reader([line], delimiter=mark, skipinitialspace=True))) for line in lines]
        for heading in (0, 1):
            if len(rows) > 2 and all(len(row) == 2 and row[0].rstrip(".").isdigit() for row in rows[heading:]):
                return [row[1] for row in rows[heading:]], []
        if len(rows) > 2 and all(len(row) == 2 for row in rows):
            raise UserError(
                f"{name} has two columns, starting with {quoted(rows[0][0])} and {quoted(rows[0][1])}. "
                "Keep one column, or put each symbol on a line of its own."
            )
        table = len(rows) > 1 and max(map(len, rows)) > 1
        return [cell for row in rows for cell in row], [f"The lines of {name} were split at {marks}."] * table
    if len(lines) == 1 and len(words := lines[0].split()) >= _SMALLEST_DECK:
        return _filled(words), [f"The one line of {name} was split at spaces."]
    return _filled([_unquoted(line.strip()) for line in lines]), []


def _filled(cells: list[str]) -> list[str]:
    return list(filter(None, map(tidy_symbol, cells)))


def _unquoted(line: str) -> str:
    return line[1:-1].replace('""', '"') if re.fullmatch(r'"([^"]|"")+"', line) else line


def _emoji_apart(cell: str) -> list[str]:
    """Emoji are picked one after another, with nothing between. Two alone may be meant as one symbol."""
    emoji = _EMOJI.findall(cell)
    return emoji if len(emoji) > 2 and "".join(emoji) == "".join(cell.split()) else [cell]
