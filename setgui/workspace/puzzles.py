"""A Set puzzle, as the workspace keeps it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from setgui.files.stored_picture import StoredPicture
from setgui.language import first_of, tr, trn
from setgui.set.board_rows import Cell, Columns, Rows, cells_of, usual_rows
from setgui.set.boards.board import Origin, title_of
from setgui.set.card import Card


@dataclass(frozen=True)
class PuzzlePhoto:
    """The picture that a puzzle was read from. `puzzle_photos.py` turns a reading into this, and back."""

    picture: StoredPicture
    marks: str  # where each card lies, as JSON that is read only when the picture is shown
    doubt: str = ""  # not empty while the cards still need checking against the picture


@dataclass(frozen=True)
class Puzzle:
    id: int
    name: str
    cards: tuple[Card, ...] = ()
    origin: Origin = field(default_factory=Origin)
    photo: PuzzlePhoto | None = None
    own_rows: Rows = ()  # as in its picture; none for the usual ones
    previous: tuple[Card, ...] = ()  # the cards before the last replacement or new picture, if there was one
    columns: Columns = ()  # if its own rows have gaps
    answers_seen: bool = False  # which makes a game of it assisted

    @property
    def title(self) -> str:
        """For people. Commands go by `name`."""
        return title_of(self.name, self.origin, self.id)

    @property
    def rows(self) -> Rows:
        return self.own_rows or usual_rows(len(self.cards))

    @property
    def cells(self) -> list[Cell]:
        return cells_of(self.rows, self.columns)

    def laid_out(self, rows: Rows, columns: Columns) -> Puzzle:
        return replace(self, own_rows=rows, columns=columns)

    @property
    def new_cards(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card not in self.previous) if self.previous else ()

    @property
    def news(self) -> str:
        """How the cards differ from the `previous` ones, by their codes."""
        if not self.previous:
            return ""
        new, gone = self.new_cards, [card for card in self.previous if card not in self.cards]
        changes = []
        if new:
            changes.append(
                trn("{count} new card: {cards}.", "{count} new cards: {cards}.", len(new), cards=first_of(new, 9))
            )
        if gone:
            changes.append(tr("Gone: {cards}.", cards=first_of(gone, 9)))
        return " ".join(changes) or tr("No card has changed.")

    @property
    def news_in_brief(self) -> str:
        """As `news`, for where the new cards are marked and so need no codes."""
        if new := len(self.new_cards):
            return trn("{count} card is new.", "{count} cards are new.", new)
        if gone := len(set(self.previous) - set(self.cards)):
            return trn("{count} card has gone.", "{count} cards have gone.", gone)
        return tr("No card has changed.") if self.previous else ""

    def known_as(self, number: int, name: str) -> Puzzle:
        return replace(self, id=number, name=name)
