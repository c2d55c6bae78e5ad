"""A Set puzzle, as the workspace keeps it."""

from __future__ import annotations

from typing import NamedTuple

from setgui.files.stored_picture import StoredPicture
from setgui.set.boards.board import Origin
from setgui.set.card import Card


class Photo(NamedTuple):
    """The picture that a puzzle was read from. `photos.py` turns a reading into this, and back."""

    picture: StoredPicture
    marks: str  # where each card lies, as JSON that is read only when the picture is shown


class Puzzle(NamedTuple):
    id: int
    name: str
    cards: tuple[Card, ...] = ()
    origin: Origin = Origin()
    photo: Photo | None = None

    def known_as(self, number: int, name: str) -> Puzzle:
        return self._replace(id=number, name=name)
