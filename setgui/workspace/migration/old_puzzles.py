"""The puzzles of formats 1 to 4, which had a column for each field."""

from collections.abc import Iterator
from typing import Any

from setgui.set.board_rows import columns_fit
from setgui.set.card import BY_CODE
from setgui.workspace.database import Database

_FIRST_COLUMNS = "id, name, cards, origin_kind, origin_detail, origin_day"


def documents(database: Database) -> Iterator[tuple[str, int, Any]]:
    """Raises `ValueError` for a damaged puzzle."""
    later_columns = "picture, marks, doubt, own_rows, previous" if database.format >= 3 else "'', '', '', '', ''"
    shown = database.execute("SELECT cards FROM shown_answers") if database.format >= 4 else []
    shown_boards = [set(str(codes).split()) for (codes,) in shown]
    for row in database.execute(f"SELECT {_FIRST_COLUMNS}, {later_columns} FROM puzzles"):
        number, name, codes, kind, detail, day, picture, marks, doubt, layout, previous = row
        cards = codes.split()
        if not all(isinstance(text, str) for text in row[1:]) or len(BY_CODE.keys() & cards) != len(cards):
            raise ValueError(row)
        rows, columns = _layout(layout, len(cards))
        puzzle = {
            "id": number,
            "name": name,
            "cards": cards,
            "origin": {"kind": kind, "detail": detail, "day": day},
            "photo": {"picture": picture, "marks": marks, "doubt": doubt} if picture else None,
            "own_rows": rows,
            "previous": [code for code in previous.split() if code in BY_CODE],
            "columns": columns,
            "answers_seen": any(_are_alike(board, set(cards)) for board in shown_boards),
        }
        yield "puzzle", number, puzzle


def _are_alike(board: set[str], cards: set[str]) -> bool:
    """Whether each has two thirds of the other's cards, so that the answers to one give the other away."""
    return 3 * len(board & cards) >= 2 * max(len(board), len(cards))


def _layout(text: str, count: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """`text` has the lengths of the rows and, if they have gaps, a slash and each card's column.

    A layout that does not fit `count` cards is dropped, since the cards are whole without it.
    """
    lengths, _, places = text.partition("/")
    rows = tuple(int(length) for length in lengths.split() if length.isdecimal() and int(length))
    columns = tuple(int(place) for place in places.split() if place.isdecimal())
    return (rows, columns if columns_fit(rows, columns) else ()) if sum(rows) == count else ((), ())
