"""Sheets of Dobble cards to cut out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil

from PySide6.QtGui import QPainter

from setgui.dobble.deck import Card
from setgui.dobble.making.looks import card_key
from setgui.dobble.making.paper import Sheet
from setgui.dobble.stored_deck import Pictures
from setgui.errors import UserError
from setgui.paint.dobble.faces import CardArtist, Face, paint_back, paint_face, print_pixels
from setgui.progress import Progress


class CardSheets:
    """A `Document`. With backs, each sheet is two pages. `shuffles` counts the reshuffles of the card at each place."""

    def __init__(
        self,
        title: str,
        cards: Sequence[Card],
        sheet: Sheet,
        artist: CardArtist,
        shuffles: Mapping[int, int] | None = None,
    ) -> None:
        if not cards:
            raise UserError("The deck has no cards to print. Add a card first.")
        self.title, self.paper, self.two_sided, self.sheet = title, sheet.paper, sheet.backs, sheet
        self.sheet_count = ceil(len(cards) / sheet.capacity)
        self.page_count = self.sheet_count * (1 + sheet.backs)
        counts = {card_key(cards[place]): count for place, count in (shuffles or {}).items()}
        self._cards, self._artist = cards, artist.with_deck(replace(artist.deck, sheet=sheet, shuffles=counts))
        self._faces: dict[int, Face] = {}

    @classmethod
    def for_print(
        cls,
        title: str,
        cards: Sequence[Card],
        sheet: Sheet,
        pictures: Pictures,
        shuffles: Mapping[int, int] | None = None,
    ) -> "CardSheets":
        """With pictures as sharp as paper needs."""
        shown = pictures.keys() & {symbol for card in cards for symbol in card}
        pixels = print_pixels(sheet, min(map(len, cards), default=1), len(shown))
        return cls(title, cards, sheet, CardArtist(pictures, pixels), shuffles)

    def is_back(self, page: int) -> bool:
        return self.sheet.backs and page % 2 == 1

    def places_on(self, page: int) -> range:
        first = page // (1 + self.sheet.backs) * self.sheet.capacity
        return range(first, min(first + self.sheet.capacity, len(self._cards)))

    def page_of(self, place: int) -> int:
        return place // self.sheet.capacity * (1 + self.sheet.backs)

    def prepare(self, pages: Sequence[int], progress: Progress) -> list[str]:
        places = [place for page in pages for place in self.places_on(page)]
        faces = self._artist.faces([self._cards[place] for place in places], progress)
        self._faces.update(zip(places, faces, strict=True))
        return self._artist.warnings(faces)

    def paint(self, painter: QPainter, page: int) -> None:
        for slot, place in enumerate(self.places_on(page)):
            painter.save()
            painter.translate(*self.sheet.centre(slot, back=self.is_back(page)))
            if self.is_back(page):
                paint_back(painter, self.sheet)
            else:
                paint_face(painter, self._faces[place], self.sheet)
            painter.restore()
