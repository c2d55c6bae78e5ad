"""The rows in which a board's cards lie. They are the same on screen, in play and on paper."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from typing import TypeVar

T = TypeVar("T")

Rows = tuple[int, ...]  # how many cards each row holds, from the top
Columns = tuple[int, ...]  # the column of each card, in board order; none if no row has a gap
Cell = tuple[int, int]  # a row and a column

_MOST_COLUMNS = 9


def usual_rows(count: int) -> Rows:
    """Three rows, as on a real table, until they would be too long."""
    return even_rows(count, min(max(3, ceil(count / 3)), _MOST_COLUMNS))


def even_rows(count: int, columns: int) -> Rows:
    """Full rows, and what is left over in the last."""
    return tuple(min(columns, count - start) for start in range(0, count, columns))


def in_rows(items: Sequence[T], rows: Rows) -> list[Sequence[T]]:
    return [items[end - length : end] for length, end in zip(rows, accumulate(rows), strict=True)]


def cells_of(rows: Rows, columns: Columns = ()) -> list[Cell]:
    """Where each card lies, in board order."""
    cells = [(row, column) for row, length in enumerate(rows) for column in range(length)]
    return [(row, column) for (row, _), column in zip(cells, columns, strict=True)] if columns else cells


def width_of(rows: Rows, columns: Columns = ()) -> int:
    """How many columns the cards take up."""
    return max(columns) + 1 if columns else max(rows, default=0)


def layout_of(cells: Sequence[Cell]) -> tuple[Rows, Columns]:
    """The rows and columns of cards in these cells, given in board order. An empty row or column is dropped."""
    rows = tuple(Counter(row for row, _ in cells).values())
    used = sorted({column for _, column in cells})
    columns = tuple(used.index(column) for _, column in cells)
    return rows, () if cells_of(rows, columns) == cells_of(rows) else columns


def columns_fit(rows: Rows, columns: Columns) -> bool:
    """Whether stored columns are as `layout_of` gives them for these rows."""
    if not columns or len(columns) != sum(rows):
        return not columns
    cells = cells_of(rows, columns)
    return cells == sorted(set(cells)) and layout_of(cells) == (rows, columns)


def layout_with_more(rows: Rows, columns: Columns, count: int) -> tuple[Rows, Columns]:
    """More cards fill the last row up and then start new ones, so that no other card moves."""
    if not rows:
        return (), ()
    cells, width = cells_of(rows, columns), width_of(rows, columns)
    last = cells[-1][0] * width + cells[-1][1]
    return layout_of(cells + [divmod(last + step, width) for step in range(1, count + 1)])
