"""Sheets of Dobble cards to cut out."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil

from PySide6.QtGui import QPainter

from setgui.dobble.making.to_print import Chosen
from setgui.dobble.stored_deck import StoredDeck
from setgui.paint.dobble.card_back import CardBack
from setgui.paint.dobble.faces import CardArtist, Face, paint_face, paint_pile_mark, print_artist
from setgui.paint.dobble.key_sheet import KeySheet
from setgui.progress import Progress


class CardSheets:
    """A `Document`. With backs, each sheet is two pages. The key comes last. Places count the chosen cards from 0."""

    def __init__(self, artist: CardArtist, chosen: Chosen) -> None:
        self.artist, self.sheet = artist, artist.deck.sheet
        self.numbers, self.cards = list(chosen), list(chosen.values())
        self.title, self.paper, self.two_sided = artist.deck.name, self.sheet.paper, self.sheet.backs
        self._sides = 2 if self.two_sided else 1
        self.sheet_count = ceil(len(self.cards) / self.sheet.capacity)
        self.card_page_count = self.page_count = self.sheet_count * self._sides
        self._back = CardBack(self.sheet) if self.sheet.backs else None
        self._key = KeySheet(artist, set[str]().union(*artist.deck.cards, *self.cards)) if self.sheet.key else None
        if self._key:
            self.page_count += self._key.page_count
        self._faces: dict[int, Face] = {}

    @classmethod
    def for_print(cls, deck: StoredDeck, chosen: Chosen) -> "CardSheets":
        """With pictures as sharp as paper needs."""
        return cls(print_artist(deck, list(chosen.values())), chosen)

    def is_front(self, page: int) -> bool:
        return page < self.card_page_count and page % self._sides == 0

    def places_on(self, page: int) -> range:
        first = page // self._sides * self.sheet.capacity
        return range(first, min(first + self.sheet.capacity, len(self.cards)))

    def page_of(self, place: int) -> int:
        return place // self.sheet.capacity * self._sides

    def prepare(self, pages: Sequence[int], progress: Progress) -> list[str]:
        faces = self.artist.faces([self.cards[place] for place in self._fronts_on(pages)], progress)
        self._faces.update(zip(self._fronts_on(pages), faces, strict=True))
        if key := self._key:
            key_pages = [page - self.card_page_count for page in pages if page >= self.card_page_count]
            self.artist.load([symbol for page in key_pages for symbol in key.symbols_on(page)], progress)
        return self.artist.warnings(faces) + (self._back.warnings if self._back else [])

    def paint(self, painter: QPainter, page: int) -> None:
        if self.is_front(page):
            for place in self._at_each_card(painter, page):
                paint_face(painter, self._faces[place], self.sheet)
                paint_pile_mark(painter, self._pile(place), self.sheet)
        elif self._key and page >= self.card_page_count:
            self._key.paint(painter, page - self.card_page_count)
        elif self._back:
            # All colors come first, since the bleed of a hexagon reaches into its neighbours.
            for _ in self._at_each_card(painter, page):
                self._back.paint_color(painter)
            for place in self._at_each_card(painter, page):
                self._back.paint_design(painter, self._pile(place))

    def _fronts_on(self, pages: Iterable[int]) -> list[int]:
        return [place for page in pages if self.is_front(page) for place in self.places_on(page)]

    def _pile(self, place: int) -> int:
        return self.artist.deck.pile_of(self.cards[place])

    def _at_each_card(self, painter: QPainter, page: int) -> Iterator[int]:
        """Gives each place on the page in turn, with the painter's origin at that card's centre."""
        for slot, place in enumerate(self.places_on(page)):
            painter.save()
            painter.translate(*self.sheet.centre(slot, back=not self.is_front(page)))
            yield place
            painter.restore()
