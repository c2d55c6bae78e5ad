"""The pages on which a phone sends photos. Each has a secret of its own, which no player's address gives away."""

from __future__ import annotations

from typing import TYPE_CHECKING

from setgui.dobble.stored_deck import StoredDeck
from setgui.phones.box_page import BoxPage
from setgui.phones.destination import Destination
from setgui.phones.gift_page import GiftPage
from setgui.phones.photo_page import Uploads
from setgui.phones.server import Server
from setgui.phones.table_page import TablePage
from setgui.workspace.puzzles import Puzzle

if TYPE_CHECKING:
    from setgui.phones.switch import Phones


class Camera:
    """A page serves one table, box or deck at a time, so a phone that is left on it reaches no other."""

    def __init__(self, phones: Phones, server: Server) -> None:
        self.last_puzzle: Destination[Puzzle] | None = None  # where photos of a table last went
        self.last_deck: Destination[StoredDeck] | None = None  # and those of a box, or for a deck
        self._parts = phones, server, Uploads()
        self._tables: list[TablePage] = []
        self._boxes: list[BoxPage] = []
        self._gifts: list[GiftPage] = []
        self.table_url, self.box_url = self.table().url, self.box().url

    @property
    def puzzle(self) -> str | None:
        puzzle = self.last_puzzle and self.last_puzzle.item
        return puzzle.name if puzzle else None

    @property
    def deck(self) -> str | None:
        deck = self.last_deck and self.last_deck.item
        return deck.name if deck else None

    def table(self, puzzle: Puzzle | None = None) -> TablePage:
        """The page for new photos of this puzzle's table, or for a new table."""
        page = next((page for page in self._tables if page.puzzle == puzzle), None)
        if not page:
            self._tables.append(page := TablePage(*self._parts))
        if puzzle:
            page.go_on_with(puzzle)
        return page

    def box(self, deck: StoredDeck | None = None) -> BoxPage:
        """The page for more photos of this deck's box, or for a new box."""
        page = next((page for page in self._boxes if page.deck == deck), None)
        if not page:
            self._boxes.append(page := BoxPage(*self._parts))
        if deck:
            page.go_on_with(deck)
        return page

    def gift(self, deck: StoredDeck) -> GiftPage:
        """The page for photos that become symbols of this stored deck."""
        page = next((page for page in self._gifts if page.destination.item == deck), None)
        if not page:
            self._gifts.append(page := GiftPage(*self._parts, deck))
        return page

    def close(self) -> None:
        for page in (*self._tables, *self._boxes, *self._gifts):
            page.close()
