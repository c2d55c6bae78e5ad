"""The entries in rows of cells: one column, two columns of twins, one column of a table, or a whole grid."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from setgui.dobble.deck import MAX_SYMBOLS, quoted, tidy_symbol
from setgui.dobble.making.lists.titles import FEWEST_ENTRIES, HEADING, fills_a_deck, without_headings, without_titles
from setgui.dobble.making.symbols import LeftOut, Supply, Symbol
from setgui.dobble.reading.guess import cell, counts_up, sample, turned, usual_width, width
from setgui.dobble.reading.headings import TOTAL_WORD, has_title_word, is_header, names_entries, stands_out
from setgui.dobble.reading.labels import counts_through, without_labels
from setgui.errors import UserError
from setgui.files.tables import MAX_CELLS, Rows

_PICTOGRAPH = "[\u2190-\u2bff\U0001f000-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|[0-9#*]\ufe0f?\u20e3|{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH})*")
_LANGUAGES = {"en", "fr", "de", "es", "it", "nl", "pt", "pl", "ru", "sv", "ja", "zh", "ko", "ar"}
_REFERENCE = re.compile(r"(?i)\.(?:png|jpe?g|svg|gif|webp|mp3|wav)\b|^https?://|^#[0-9a-f]{3,8}$|^(?:U\+|0x)[0-9a-f]+$")


class Cells(NamedTuple):
    """A sheet, or a list in JSON."""

    rows: Rows
    titles: Sequence[str] = ()  # of the columns, where these are known to be no part of the list


def read_rows(cells: Cells, name: str) -> Supply:
    rows = cells.rows
    if max(map(width, rows), default=0) > 1:
        return read_cells(cells, name)
    if cells.titles:
        return Supply(tuple(Symbol(entry) for row in rows if (entry := tidy_symbol("".join(row)))))
    lines, left_out = without_headings([tidy_symbol("".join(row)) for row in rows])
    supply = read_column(lines, name)
    return supply._replace(left_out=(*left_out, *supply.left_out))


def read_column(lines: Iterable[str], name: str) -> Supply:
    """One entry a line, with an empty line at each gap."""
    return without_titles([entry for line in lines for entry in _emoji_apart(tidy_symbol(line))], name)


def read_cells(cells: Cells, name: str, split_at: str = "") -> Supply:
    """`split_at` names the separator, if the cells were cut from text."""
    rows = cells.rows
    size = sum(map(width, rows))
    if size > 5 * MAX_SYMBOLS or len(rows) * max(map(len, rows), default=0) > MAX_CELLS:
        raise UserError(f"{name} has {size:,} cells, and a list may have up to {MAX_SYMBOLS:,} symbols. Shorten it.")
    rows = [list(map(tidy_symbol, row)) for row in rows]
    if max(map(width, rows), default=0) < 2:
        return read_column(map("".join, rows), name)
    rows, left_out = list(filter(any, rows)), list[LeftOut]()
    if cells.titles:
        columns = turned(rows)
        titles = list(cells.titles[: len(columns)])
    else:
        rows, left_out = _without_title_rows(rows)
        columns = list(filter(any, turned(rows)))
        titles = [""] * len(columns)
        if _has_header(rows, columns):
            titles = [column.pop(0) for column in columns]
            left_out.append(LeftOut(", ".join(filter(None, titles)), "a header"))
    chosen = _symbol_columns(columns, titles, records=bool(cells.titles))
    others = set(range(len(columns))).difference(chosen)
    left_out += [
        LeftOut(title or next(filter(None, column)), "numbering" if _is_numbering(column) else "another column")
        for place, (title, column) in enumerate(zip(titles, columns, strict=True))
        if place in others and any(column)
    ]
    kept = [columns[place] for place in chosen]
    # One list may be set in two columns, each with its own numbers, or headed `Week 1` and `Week 2`.
    by_week = counts_up(titles) and has_title_word(titles[0]) and not names_entries(titles[0])
    if _are_twins(kept) and sum(map(_is_numbering, columns[:-1])) < 2 and not by_week:
        pairs = (list(filter(None, pair)) for pair in zip(_unlabelled(kept[0]), kept[1], strict=True))
        symbols = [Symbol(pair[0], twin=cell(pair, 1)) for pair in pairs if pair]
        example = next((symbol for symbol in symbols if symbol.twin), symbols[0])
        note = (
            f"{name} has two columns{f', split at {split_at}' if split_at else ''}. "
            f"The second gives each symbol a twin, such as {quoted(example.name)} and {quoted(example.twin)}."
        )
        return Supply(tuple(symbols), (note,), tuple(left_out))
    entries = _unlabelled(list(filter(None, chain(*turned(list(map(_unlabelled, kept)))))))
    symbols = [Symbol(symbol) for entry in entries if entry for symbol in _emoji_apart(entry)]
    in_doubt = split_at == "spaces" or (split_at and len(kept) > 1 and len(rows) > 1)
    notes = [f"The lines of {name} were split at {split_at}."] if in_doubt else []
    return Supply(tuple(symbols), tuple(notes), tuple(left_out))


def _without_title_rows(rows: Rows) -> tuple[Rows, list[LeftOut]]:
    """Without what stands above the table, a header that comes again, headings unlike the entries, and a total."""
    first = next(place for place, row in enumerate(rows) if width(row) > 1)
    if first > 5 or (first > 1 and usual_width(rows[first:]) < 2):
        first = 0  # a column with a few notes beside it
    for place, row in enumerate(rows[:4]):
        numbers = [each[0] for each in rows[place + 1 :]]
        if is_header(row, rows) and _is_numbering(numbers) and numbers[0] in ("0", "1"):
            first = place  # what stands above the header of numbered rows is a title, however many cells it has
    headed = is_header(rows[first], rows)
    full = [row for row in rows if width(row) > 1]
    entries = [next(filter(None, row)) for row in sample(full)]
    if len(entries) < 4:  # a few long rows
        entries = list(filter(None, chain(*full)))
    kept, left_out = [], []
    for place, row in enumerate(rows):
        text = ", ".join(filter(None, row))
        heading = width(row) == 1 and 2 * len(full) >= len(rows) and stands_out(text, entries)
        if place < first or heading or (headed and place > first and row == rows[first]):
            left_out.append(LeftOut(text, HEADING))
        elif place == len(rows) - 1 and TOTAL_WORD.search(row[0]) and _counts_rows(row, place - first):
            left_out.append(LeftOut(text, "a total"))
        else:
            kept.append(row)
    return kept, left_out


def _counts_rows(row: Sequence[str], count: int) -> bool:
    return str(count) in row or str(count - 1) in row


def _has_header(rows: Rows, columns: Rows) -> bool:
    if len(rows) < 3:
        return False
    headed = [(column[0], list(filter(None, column[1:]))) for column in columns if column[0]]
    unlike = [stands_out(title, below) for title, below in headed]
    return (
        is_header(rows[0], rows)
        or (_is_numbering(columns[0][1:]) and not any(map(str.isdigit, columns[0][0])))
        or all(title in _LANGUAGES for title, _ in headed)
        or 2 * sum(unlike) > len(headed)
        or (any(unlike) and any(map(has_title_word, rows[0])))
    )


def _symbol_columns(columns: Rows, titles: Sequence[str], *, records: bool) -> list[int]:
    """The places of the columns that hold symbols or their twins. In `records`, a row is known to be one entry."""
    places = [place for place, column in enumerate(columns) if any(column)]
    if len(columns[0]) < 3 or _share_values(columns):
        return [place for place in places if place or not _is_numbering(columns[0])]
    # Row numbers stand before what they number. In the last column, numbers that count up are answers.
    places = [place for place in places if place == places[-1] or not _is_numbering(columns[place])]
    for unwanted in (_is_reference, _is_category, _is_mostly_empty):
        places = [place for place in places if not unwanted(columns[place])] or places
    if len(columns) > 3 or len(places) > 2 or (records and len(columns) > 2):  # sizes, scores and the like
        places = [place for place in places if not _is_numeric(columns[place])] or places
    named = [place for place in places if names_entries(titles[place])]
    in_series = len({titles[place].rstrip("0123456789 ") for place in places}) == 1  # `Word 1`, `Word 2`
    headed = any(has_title_word(titles[place]) or titles[place] in _LANGUAGES for place in places)
    if (
        len(places) == 2
        or (not in_series and (records or headed))
        or _differ_in_kind([columns[place] for place in places])
    ):
        return sorted(places, key=lambda place: place not in named)[:2]
    return places


def _differ_in_kind(columns: Rows) -> bool:
    """Whether each row is one entry with more about it, such as an example, and not several entries."""
    if len(columns[0]) < FEWEST_ENTRIES or fills_a_deck(sum(map(width, columns))):
        return False
    lengths = [sum(map(len, column)) / width(column) for column in columns]
    return fills_a_deck(len(columns[0])) or max(lengths) > 2 * min(lengths)


def _are_twins(columns: Rows) -> bool:
    if len(columns) != 2 or len(columns[0]) < 3 or _share_values(columns):
        return False
    first, second = map(width, columns)
    if fills_a_deck(first + second) and not fills_a_deck(first):
        return False
    numbered = any(_unlabelled(cells) != cells for cells in (columns[1], columns[0] + columns[1]))
    return min(first, second) >= 0.8 * max(first, second) and not numbered


def _share_values(columns: Rows) -> bool:
    """Whether the columns repeat each other's values, as a deck's do. A repeat within one row does not count."""
    everywhere = [each for row in turned(columns) for each in set(row) if each]
    within = sum(len(set(column) - {""}) for column in columns)
    own_twins = sum(map(width, columns)) - len(everywhere)
    return len(set(everywhere)) < 0.7 * (within - own_twins) and not all(map(_is_numeric, columns))


def _is_numbering(column: Sequence[str]) -> bool:
    filled = list(filter(None, column))
    return len(filled) > 2 and counts_through(filled)


def _is_reference(column: Sequence[str]) -> bool:
    """File names, addresses and codes."""
    return 2 * sum(bool(_REFERENCE.search(each)) for each in column) > width(column)


def _is_category(column: Sequence[str]) -> bool:
    return width(column) > 4 and len(set(column) - {""}) <= (0.25 if _is_numeric(column) else 0.5) * width(column)


def _is_mostly_empty(column: Sequence[str]) -> bool:
    return len(column) >= FEWEST_ENTRIES and 3 * width(column) < len(column)


def _is_numeric(column: Sequence[str]) -> bool:
    return all(re.fullmatch(r"[-+\d.,%]*", each) for each in sample(column))


def _unlabelled(entries: list[str]) -> list[str]:
    return without_labels(entries, bare_numbers=False).lines


def _emoji_apart(entry: str) -> list[str]:
    """Split an entry of three or more different emoji into symbols. Just two may be meant as one symbol."""
    emoji = _EMOJI.findall(entry)
    return emoji if len(set(emoji)) > 2 and "".join(emoji) == "".join(entry.split()) else [entry]
