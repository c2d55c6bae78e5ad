"""The rows in which a board's cards lie. They are the same on screen, in play and on paper."""

from collections.abc import Collection, Sequence
from itertools import accumulate
from math import ceil
from typing import TypeVar

T = TypeVar("T")

Rows = tuple[int, ...]  # how many cards each row holds, from the top

_MOST_COLUMNS = 9


def usual_rows(count: int) -> Rows:
    """Three rows, as on a real table, until they would be too long."""
    return even_rows(count, min(max(3, ceil(count / 3)), _MOST_COLUMNS))


def even_rows(count: int, columns: int) -> Rows:
    """Full rows, and what is left over in the last."""
    return tuple(min(columns, count - start) for start in range(0, count, columns))


def in_rows(items: Sequence[T], rows: Rows) -> list[Sequence[T]]:
    return [items[end - length : end] for length, end in zip(rows, accumulate(rows), strict=True)]


def cells_of(rows: Rows) -> list[tuple[int, int]]:
    """The row and column of each card, in board order."""
    return [(row, column) for row, length in enumerate(rows) for column in range(length)]


def rows_with_more(rows: Rows, count: int) -> Rows:
    """More cards fill the last row up and then start new ones, so that no other card moves."""
    return rows[:-1] + even_rows(rows[-1] + count, max(rows)) if rows else ()


def rows_without(rows: Rows, places: Collection[int]) -> Rows:
    """The other cards keep their rows."""
    lengths = (sum(place not in places for place in row) for row in in_rows(range(sum(rows)), rows))
    return tuple(length for length in lengths if length)
