"""The rows in which a board's cards lie. They are the same on screen, in play and on paper."""

from collections.abc import Sequence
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
