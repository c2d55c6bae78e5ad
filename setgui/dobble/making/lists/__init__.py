"""Reading a list of symbols, as people type or save one.

Text, a sheet or a JSON list first becomes rows of cells. The same rules then find the entries in any of them.
"""

import re
from collections import defaultdict
from pathlib import Path

from setgui.dobble.deck import MAX_SYMBOL_LENGTH, MAX_SYMBOLS, quoted
from setgui.dobble.making.lists.columns import Cells, read_rows
from setgui.dobble.making.lists.documents import document_lists, refuse_other_code
from setgui.dobble.making.lists.lines import read_lines
from setgui.dobble.making.lists.titles import FEWEST_ENTRIES, fills_a_deck
from setgui.dobble.making.symbols import Supply
from setgui.dobble.pairs import card_pairs
from setgui.dobble.reading import parse_deck
from setgui.dobble.reading.headings import names_entries
from setgui.dobble.reading.source import open_source, refuse_documents
from setgui.errors import UserError
from setgui.files.reading import MB, read_bytes
from setgui.files.text import tidy
from setgui.progress import Progress
from setgui.wording import listed

MAX_LIST_BYTES = 2 * MB

_WHAT = "a list of symbols"
_MOST_LINES = 4 * MAX_SYMBOLS
_NUMBER_OR_COLOR = re.compile(r"[-\d.]+|#[0-9A-Fa-f]+")
_NAMED = 5  # in one message


def read_list(
    path: Path, progress: Progress | None = None, *, encoding: str | None = None, whole_lines: bool = False
) -> Supply:
    """From text, JSON, source code or a workbook. An `encoding` takes the place of the detected one."""
    name = str(path)
    source = open_source(read_bytes(path, MAX_LIST_BYTES, _WHAT), name, _WHAT, progress or Progress(), encoding)
    if source.sheets is not None:
        sheets = {f"sheet {quoted(title)}": Cells(rows) for title, rows in source.sheets.items()}
        return _finished(_best(sheets, name), name)
    if not source.text.strip():
        raise UserError(f"{name} is empty. Put one symbol on each line.")
    supply = parse_list(source.text, name, whole_lines=whole_lines)
    return supply._replace(warnings=(*source.warnings, *supply.warnings), encoding=source.encoding)


def parse_list(text: str, name: str, *, whole_lines: bool = False) -> Supply:
    """Repeats are kept, for `gather` to name. With `whole_lines`, no line is split into symbols or twins."""
    text = tidy(text)
    if len(text) > MAX_LIST_BYTES or text.count("\n") > _MOST_LINES:
        raise UserError(
            f"{name} is too long: a list may have up to {MAX_SYMBOLS:,} symbols in {MAX_LIST_BYTES // MB} MB. "
            "Shorten it."
        )
    refuse_documents(text, name)
    if (lists := document_lists(text, name)) is not None:
        return _finished(_best(lists, name), name)
    refuse_other_code(text, name)
    return _finished(read_lines(text, name, whole_lines=whole_lines), name)


def is_word_list(text: str) -> bool:
    """Whether pasted text is symbols to make a deck of, and not cards: enough of them, and hardly any repeated."""
    try:
        names = [symbol.name for symbol in parse_list(text, "The text").symbols]
        if len(set(names)) < max(FEWEST_ENTRIES, 0.8 * len(names)):
            return False
        deck = parse_deck(text, "The text").deck
    except UserError:
        return False
    if len(deck) < 2 or deck.per_card < 3:
        return True
    # Phrases can pass for cards by a word that many of them have, but a symbol is on few cards.
    common_word = max(map(int.bit_count, deck.holders.values())) > deck.per_card + 1
    return common_word or 4 * card_pairs(deck).bad_count > len(deck) * (len(deck) - 1)


def _best(lists: dict[str, Cells], name: str) -> Supply:
    """Of lists by where they are, the one that is most like a deck's symbols."""
    supplies = {place: supply for place, cells in lists.items() if (supply := read_rows(cells, name)).symbols}
    if not supplies:
        raise UserError(f"{name} has no list of symbols. Put one symbol on each line.")

    def merit(place: str) -> tuple[object, ...]:
        names = {symbol.name for symbol in supplies[place].symbols}
        short = sum(map(len, names)) <= 30 * len(names)
        words = 2 * sum(bool(_NUMBER_OR_COLOR.fullmatch(each)) for each in names) < len(names)
        return len(names) >= FEWEST_ENTRIES, short, words, names_entries(place), fills_a_deck(len(names)), len(names)

    best = max(supplies, key=merit)
    supply = supplies.pop(best)
    if not supplies:
        return supply
    warning = f"{name} has several lists. It was read from {best}, and not from {listed(supplies, 'or', _NAMED)}."
    return supply._replace(warnings=(warning, *supply.warnings))


def _finished(supply: Supply, name: str) -> Supply:
    """Within the limits, and with a warning for what was left out."""
    if len(supply.symbols) > MAX_SYMBOLS:
        raise UserError(
            f"{name} has {len(supply.symbols):,} symbols, and a list may have up to {MAX_SYMBOLS:,}. Shorten it."
        )
    for face in (face for symbol in supply.symbols for face in (symbol.name, symbol.twin)):
        if len(face) > MAX_SYMBOL_LENGTH:
            raise UserError(f"{quoted(face)} in {name} is over {MAX_SYMBOL_LENGTH} characters long. Shorten it.")
    by_reason = defaultdict(list)
    for text, why in supply.left_out:
        by_reason[why].append(text)
    notes = [
        f"Left out of {name} as {why}: {listed(map(quoted, texts), most=_NAMED)}." for why, texts in by_reason.items()
    ]
    return supply._replace(warnings=(*supply.warnings, *notes))
