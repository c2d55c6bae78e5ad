"""The puzzles and decks in a workspace file: a row for each, safe to share between programs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from setgui.files.stored_picture import StoredPicture
from setgui.files.text import encodable
from setgui.set.board_rows import Columns, Rows, columns_fit
from setgui.set.boards.board import Origin
from setgui.set.card import BY_CODE, Card
from setgui.workspace.database import Database
from setgui.workspace.named import Change, Named
from setgui.workspace.picture_table import PictureTable
from setgui.workspace.puzzles import Photo, Puzzle
from setgui.workspace.workspace import DECK, PUZZLE, Step, Workspace

if TYPE_CHECKING:
    from setgui.dobble.stored_deck import StoredDeck

_PUZZLE_COLUMNS = "id, name, cards, origin_kind, origin_detail, origin_day, picture, marks, doubt, own_rows, previous"

Uses = dict[str, set[StoredPicture]]  # by owner


class Store(Database):
    def __init__(self, path: Path, patience: float = 20) -> None:
        super().__init__(path, patience)
        self.pictures = PictureTable(self)

    def edit_count(self) -> int:
        """Changes whenever any program edits a puzzle or a deck."""
        return int(self.execute("SELECT edits FROM revision")[0][0])

    def read(self) -> Workspace:
        with self.snapshot():
            puzzles = [self._puzzle(row) for row in self.execute(f"SELECT {_PUZZLE_COLUMNS} FROM puzzles")]
            decks = self.execute("SELECT id, deck FROM decks")
        return Workspace(Named(PUZZLE, lambda: puzzles), Named(DECK, partial(self._decks, decks)))

    def write(self, step: Step) -> None:
        """Store the step's changes. Call it within a transaction."""
        if not step.is_empty:
            self.pictures.set_uses(self._write_puzzles(step.puzzles) | self._write_decks(step.decks))
            self.execute("UPDATE revision SET edits = edits + 1")

    def _write_puzzles(self, changes: Sequence[Change[Puzzle]]) -> Uses:
        uses = self._remove("puzzle", [old.id for old, _ in changes if old])
        for _, new in changes:
            if new:
                origin = map(encodable, new.origin)
                photo = (new.photo.picture.key, new.photo.marks, new.photo.doubt) if new.photo else ("", "", "")
                row = (new.id, new.name, _words(new.cards), *origin, *photo, _layout_text(new), _words(new.previous))
                self.execute(f"INSERT INTO puzzles ({_PUZZLE_COLUMNS}) VALUES ({', '.join('?' * len(row))})", row)
                uses[f"puzzle {new.id}"] = {new.photo.picture} if new.photo else set()
        return uses

    def _write_decks(self, changes: Sequence[Change[StoredDeck]]) -> Uses:
        uses = self._remove("deck", [old.id for old, _ in changes if old])
        for _, new in changes:
            if new:
                from setgui.workspace.json_values import to_json

                text, uses[f"deck {new.id}"] = to_json(new)
                self.execute("INSERT INTO decks VALUES (?, ?)", (new.id, text))
        return uses

    def _remove(self, kind: str, numbers: Sequence[int]) -> Uses:
        for number in numbers:
            self.execute(f"DELETE FROM {kind}s WHERE id = ?", (number,))
        return {f"{kind} {number}": set() for number in numbers}

    def _puzzle(self, row: Sequence[Any]) -> Puzzle:
        number, name, codes, kind, detail, day, picture, marks, doubt, layout, previous = row
        if all(isinstance(text, str) for text in row[1:]):
            cards = _cards(codes)
            if len(set(cards)) == len(codes.split()):
                photo = Photo(self.pictures.get(picture), marks, doubt) if picture else None
                rows, columns = _layout(layout, len(cards))
                return Puzzle(number, name, cards, Origin(kind, detail, day), photo, rows, _cards(previous), columns)
        raise self.damaged(f"puzzle {number} cannot be read")

    def _decks(self, rows: Sequence[tuple[int, str]]) -> list[StoredDeck]:
        return [self._deck(number, text) for number, text in rows]

    def _deck(self, number: int, text: str) -> StoredDeck:
        from setgui.dobble.stored_deck import StoredDeck
        from setgui.workspace.json_values import from_json

        try:
            return from_json(text, StoredDeck, self.pictures.get)
        except (ValueError, TypeError) as error:
            raise self.damaged(f"deck {number} cannot be read") from error


def _words(items: Sequence[Card | int]) -> str:
    return " ".join(map(str, items))


def _cards(codes: str) -> tuple[Card, ...]:
    return tuple(BY_CODE[code] for code in codes.split() if code in BY_CODE)


def _layout_text(puzzle: Puzzle) -> str:
    """The lengths of the rows and, if they have gaps, a slash and each card's column."""
    return f"{_words(puzzle.own_rows)}/{_words(puzzle.columns)}".removesuffix("/")


def _layout(text: str, count: int) -> tuple[Rows, Columns]:
    """A layout that does not fit `count` cards is dropped, since the cards are whole without it."""
    lengths, _, places = text.partition("/")
    rows = tuple(int(length) for length in lengths.split() if length.isdecimal() and int(length))
    columns = tuple(int(place) for place in places.split() if place.isdecimal())
    return (rows, columns if columns_fit(rows, columns) else ()) if sum(rows) == count else ((), ())
