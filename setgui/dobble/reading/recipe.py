"""A recipe says how a table of cells becomes entries. A reading is what came of it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from setgui.dobble.deck import Deck, quoted
from setgui.files.documents import Document
from setgui.files.text import ENCODINGS
from setgui.wording import listed

Content = Literal["words", "deck"]
Entry = tuple[str, ...]  # a word and perhaps its twin, or a card's symbols

# What each value of an option stands for, in the words of the window and of messages.
SEPARATORS = {
    "none": "nothing",
    ",": "commas",
    ";": "semicolons",
    "tab": "tabs",
    "space": "spaces",
    "gap": "two or more spaces",
    "|": "bars",
    "-": "dashes",
    "=": "equals signs",
    ":": "colons",
    "/": "slashes",
    "->": "arrows",
    "numbers": "numbering",
    "emoji": "each emoji",
    "letter": "each character",
}
LAYOUTS: dict[Content, dict[str, str]] = {
    "words": {"rows": "one word per row", "cells": "a word in each cell"},
    "deck": {
        "rows": "one card per line",
        "columns": "a card in each column",
        "cells": "a whole card in each cell",
        "blocks": "cards with gaps between them",
        "pairs": "a card and a symbol on each line",
        "symbols": "each symbol with the numbers of its cards",
        "matrix": "a matrix with a card in each row",
        "matrix-columns": "a matrix with a card in each column",
    },
}
MARKS = ("cut", "keep")

_NAMED = 5  # rows in one message


@dataclass(frozen=True)
class Recipe:
    """Rows and columns count from 1. What is None is left for the reader to propose, or does not apply."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None  # a key of `SEPARATORS`, or any other sign
    marks: str | None = None  # what becomes of numbering, bullets, brackets and quotes: one of `MARKS`
    rows: frozenset[int] | None = None
    columns: tuple[int, ...] | None = None  # a word's before its twin's, and a card's before its symbol's
    layout: str | None = None


@dataclass(frozen=True)
class Table:
    """The rows that have any text, by their numbers."""

    lines: Mapping[int, str]  # as they were written
    cells: Mapping[int, list[str]]
    asides: Mapping[int, str] = field(default_factory=dict)  # rows that their marks show to be no entry, and why
    numbering: Mapping[int, int] = field(default_factory=dict)  # the number that was cut from a row; 0 for a bullet
    titles: tuple[str, ...] = ()  # of the columns, where they are no row
    bold: frozenset[int] = frozenset()

    @cached_property
    def width(self) -> int:
        return max(map(len, self.cells.values()), default=0)

    def cell(self, row: int, column: int) -> str:
        cells = self.cells[row]
        return cells[column - 1] if column <= len(cells) else ""

    def column(self, column: int, rows: Iterable[int]) -> list[str]:
        return [self.cell(row, column) for row in rows]

    def filled(self, row: int) -> list[str]:
        return list(filter(None, self.cells[row]))


@dataclass(frozen=True)
class LeftOutRow:
    row: int
    text: str
    why: str
    repeats: bool = False  # an earlier word, so that choosing the row would add nothing


@dataclass(frozen=True)
class Doubt:
    """Something that the user should look at."""

    text: str
    advice: str = ""  # the option that overrules it, for where there is no table to click in


@dataclass(frozen=True)
class Reading:
    document: Document
    content: Content
    recipe: Recipe  # complete, so that it repeats this reading
    table: Table
    reasons: Mapping[int, str] = field(default_factory=dict)  # why the reader would leave a row out
    doubts: tuple[Doubt, ...] = ()
    question: Doubt | None = None  # what the user must settle before the entries can be used
    entries: tuple[Entry, ...] = ()
    left_out: tuple[LeftOutRow, ...] = ()
    is_export: bool = False  # it has the form in which setgui writes a deck, which leaves nothing to check

    @cached_property
    def deck(self) -> Deck:
        return Deck(self.entries)

    @property
    def how(self) -> str:
        """The recipe in words, to follow "read as"."""
        recipe = self.recipe
        parts = [LAYOUTS[self.content][recipe.layout or "rows"]]
        if self.content == "words" and recipe.layout == "rows" and len(recipe.columns or ()) == 2:
            parts = ["a word and its twin on each row"]
        if recipe.separator not in (None, "none"):
            parts.append(f"split on {separator_name(recipe.separator or '')}")
        if recipe.sheet:
            parts.append(f"from {quoted(recipe.sheet)}")
        if self.table.numbering:
            parts.append("without the numbering" if any(self.table.numbering.values()) else "without the bullets")
        elif columns := self.unused_columns:
            parts.append(f"without {'column' if len(columns) == 1 else 'columns'} {listed(columns, most=_NAMED)}")
        if self.content == "deck" and (rows := [f"row {each.row} ({each.why})" for each in self.left_out]):
            parts.append(f"leaving out {listed(rows, most=3)}")
        return ", ".join(parts)

    @property
    def literal(self) -> bool:
        """Whether a deck is just its lines, split on commas."""
        return self.how == "one card per line, split on commas" and self.recipe.marks == "keep"

    @cached_property
    def unused_columns(self) -> list[int]:
        """Those that have text in a row that is taken."""
        others = sorted(set(range(1, self.table.width + 1)).difference(self.recipe.columns or ()))
        return [column for column in others if any(self.table.column(column, self.recipe.rows or ()))]

    @property
    def needs_a_look(self) -> bool:
        return bool(self.question or self.all_doubts or (self.left_out and not self.is_export) or not self.entries)

    @property
    def all_doubts(self) -> list[Doubt]:
        """With that of the encoding, which a short text can leave misjudged."""
        if not (encoding := self.document.encoding):
            return list(self.doubts)
        text = f"{self.document.name} is not Unicode, and was read as {ENCODINGS.get(encoding, encoding)}."
        return [*self.doubts, Doubt(text, "If its letters are wrong, use the option encoding= or save it as UTF-8.")]

    @property
    def warnings(self) -> tuple[str, ...]:
        """The doubts and the rows that were left out, for a reply to a command. `how` names a deck's header."""
        warnings = [f"{doubt.text} {doubt.advice}".strip() for doubt in self.all_doubts]
        by_reason = defaultdict(list)
        for each in self.left_out:
            if self.content == "words" or each.why not in ("header", "ruled line", "setting", "total"):
                by_reason["repeated" if each.repeats else each.why].append(each)
        taken = self.recipe.rows or frozenset()
        for why, rows in by_reason.items():
            named = (f"{quoted(each.text)} in row {each.row}" if each.text else f"row {each.row}" for each in rows)
            warning = f"Left out of {self.document.name} ({why}): {listed(named, most=_NAMED)}."
            row = rows[0].row
            if row in self.reasons and row < min(taken, default=0) and why not in ("hidden", "setting", "ruled line"):
                warning += f" To take row {row}, use the option rows={spans({row, *taken}, self.table.lines)}."
            warnings.append(warning)
        return tuple(warnings)

    @property
    def options(self) -> list[str]:
        """The recipe as the `name=value` words of a command."""
        recipe, titles = self.recipe, list(self.document.sheets)
        sheet = recipe.sheet
        if sheet and any(letter.isspace() or letter == '"' for letter in sheet):
            place = str(titles.index(sheet) + 1)  # which needs no quotes
            sheet = f'"{sheet}"' if place in titles else place
        values = {
            "sheet": sheet,
            "encoding": recipe.encoding,
            "separator": recipe.separator,
            "marks": recipe.marks,
            "rows": spans(recipe.rows or (), self.table.lines),
            "columns": spans(recipe.columns or ()),
            "layout": recipe.layout,
        }
        return [f"{name}={value}" for name, value in values.items() if value]


def separator_name(separator: str) -> str:
    return SEPARATORS.get(separator, quoted(separator))


def spans(numbers: Collection[int], among: Iterable[int] | None = None) -> str:
    """Such as `2,4-33`. With `among`, the numbers are put in order, and a span runs on over those not among them."""
    places = {number: number for number in numbers} if among is None else {n: at for at, n in enumerate(among)}
    runs: list[list[int]] = []
    for number in numbers if among is None else sorted(numbers):
        if runs and places[number] == places[runs[-1][-1]] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else ",".join(map(str, run)) for run in runs)
