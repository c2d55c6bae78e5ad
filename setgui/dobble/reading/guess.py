"""The two steps from a file to a deck: its text makes tables of cells, and each table makes guesses at the cards."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from setgui.files.tables import Rows

T = TypeVar("T")

CARD_WORD = re.compile(
    r"(?i)(?<![^\W\d_])(cards?|cartes?|karten?|cartas?|kaart|kart[ay]|kort|карт\w*|카드|カード|卡片?)(id|no|nr|number)?(?![^\W\d_])"
)
SYMBOL_WORD = re.compile(r"(?i)s[yií]mbo|^sym|ima?ge|^img|immagin|pict|icon|bild|item|emoji|word|символ|그림")

_NUMBERED = re.compile(r"(\D{0,20})(\d{1,9})\D{0,5}")


class Table(NamedTuple):
    rows: Rows  # trimmed cells, and no empty row
    how: str
    weight: int = 0  # how strongly the look of the file speaks for this table
    sure: bool = False  # its form cannot be taken for plain comma-separated text
    doubts: tuple[str, ...] = ()
    labels_cut: bool = False
    part: str = ""  # its sheet, or its path in JSON

    @classmethod
    def of(cls, rows: Iterable[Iterable[str]], how: str, weight: int = 0, sure: bool = False) -> "Table":
        return cls(list(filter(any, (list(map(str.strip, row)) for row in rows))), how, weight, sure)

    def guess(
        self,
        cards: Rows,
        layout: str,
        *notes: str,
        weight: int = 0,
        sure: bool = False,
        doubts: Sequence[str] = (),
        offered_only: bool = False,
    ) -> "Guess":
        kind = f"{layout}, {self.how}"
        how = ", ".join(filter(None, (kind, *notes)))
        all_doubts = (*self.doubts, *doubts)
        return Guess(cards, how, kind, self.weight + weight, self.sure or sure, all_doubts, offered_only, self.part)


class Guess(NamedTuple):
    cards: Sequence[Sequence[str]]  # may have empty cells
    how: str
    kind: str  # guesses of one kind differ only in what they leave out
    weight: int = 0
    sure: bool = False
    doubts: tuple[str, ...] = ()
    offered_only: bool = False  # a stated rule speaks against it, so only the user may choose it
    part: str = ""


def sample(items: Sequence[T], most: int = 160) -> Sequence[T]:
    """Up to `most` of the items, from both ends, where titles and totals are."""
    return items if len(items) <= most else [*items[: most - 10], *items[-10:]]


def width(row: Sequence[str]) -> int:
    return len(row) - row.count("")


def usual_width(rows: Sequence[Sequence[str]]) -> int:
    """How many filled cells most rows have."""
    widths = Counter(map(width, sample(rows)))
    return max(widths, key=lambda each: (widths[each], each), default=0)


def cell(row: Sequence[str], place: int) -> str:
    return row[place] if -len(row) <= place < len(row) else ""


def numbered(label: str) -> tuple[str, int] | None:
    """`Card 12` as its word and its number."""
    found = _NUMBERED.fullmatch(label)
    return (found[1], int(found[2])) if found else None


def counts_up(labels: Sequence[str]) -> bool:
    """Whether nearly all the labels are one word with a number that rises by one."""
    parts = list(map(numbered, labels))
    steps = sum(bool(a and b and b == (a[0], a[1] + 1)) for a, b in pairwise(parts))
    return len(labels) > 1 and steps >= 0.75 * (len(labels) - 1)


def in_order(groups: dict[str, list[str]]) -> Rows:
    """The cards by their labels' numbers if they all have one, or else as they came."""
    numbers = {label: found[1] for label in groups if (found := numbered(label))}
    return [
        groups[label] for label in (sorted(groups, key=numbers.__getitem__) if len(numbers) == len(groups) else groups)
    ]


def turned(rows: Rows) -> Rows:
    return [[cell(row, place) for row in rows] for place in range(max(map(len, rows), default=0))]
