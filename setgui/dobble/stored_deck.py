"""A deck as the workspace keeps it: named, with its symbols' faces and its print choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from setgui.dobble.deck import Card, Deck
from setgui.dobble.making.cropping import Crop
from setgui.dobble.making.draft import Draft
from setgui.dobble.making.paper import Sheet
from setgui.dobble.scanning.scan import Scan
from setgui.files.stored_picture import StoredPicture

Pictures = Mapping[str, StoredPicture]  # by symbol


class PrintedCard(NamedTuple):
    digest: str  # of all that decided how it looked
    twins: tuple[str, ...] | None = None  # the symbols that showed their twin, if twins were mixed


@dataclass(frozen=True)
class StoredDeck:
    """It is stored by its fields' names: a new field needs a default, and a released one keeps its name and meaning."""

    id: int = 0
    name: str = ""
    cards: tuple[Card, ...] = ()
    pictures: Pictures = field(default_factory=dict)  # a symbol without one shows its name
    twins: Mapping[str, str] = field(default_factory=dict)  # the text of a symbol's other face, by symbol
    sheet: Sheet = field(default_factory=Sheet)
    origin: str = ""  # such as "from animals.csv"
    sheet_chosen: bool = False  # until then, the window offers the print choices in its settings
    shuffles: Mapping[str, int] = field(default_factory=dict)  # how often a card was laid out anew, by `card_key`
    printed: Mapping[str, PrintedCard] = field(default_factory=dict)  # as each was last printed, by `card_key`
    scan: Scan | None = None  # the photos that it was read from
    draft: Draft | None = None  # its symbols that are on no card, which is all of them until it is made
    crops: Mapping[str, Crop] = field(default_factory=dict)  # how a picture was cut from its photo, by its key

    @cached_property
    def deck(self) -> Deck:
        """The cards, with the questions that can be asked of them."""
        return Deck(self.cards)

    @property
    def is_draft(self) -> bool:
        """Whether it is half made."""
        return self.draft is not None and not self.cards

    @property
    def choices(self) -> "StoredDeck":
        """Only what a file of its cards and pictures would lose."""
        return StoredDeck(twins=self.twins, sheet=self.sheet, shuffles=self.shuffles)

    def known_as(self, number: int, name: str) -> Self:
        return replace(self, id=number, name=name)

    def with_cards(self, cards: tuple[Card, ...]) -> Self:
        """A symbol that is no longer on any card leaves, with its picture and its twin."""
        gone = self.deck.symbols - Deck(cards).within_limits("The deck").symbols
        pictures = {symbol: picture for symbol, picture in self.pictures.items() if symbol not in gone}
        twins = {symbol: twin for symbol, twin in self.twins.items() if symbol not in gone}
        return replace(self, cards=cards, pictures=pictures, twins=twins)

    def without_unused_crops(self) -> Self:
        """The whole photo goes with the last picture that was cut from it."""
        if not self.crops:
            return self
        spares = self.draft.symbols + self.draft.set_aside if self.draft else ()
        shown = {picture.key for picture in (*self.pictures.values(), *(each.picture for each in spares)) if picture}
        if shown >= self.crops.keys():
            return self
        return replace(self, crops={key: crop for key, crop in self.crops.items() if key in shown})

    def with_symbol_renamed(self, old: str, new: str) -> Self:
        """Its picture and twin go with it. Where `new` is a symbol already, that one's own are kept."""
        cards = tuple(tuple(new if symbol == old else symbol for symbol in card) for card in self.cards)
        pictures, twins = dict(self.pictures), dict(self.twins)
        if old in pictures:
            pictures.setdefault(new, pictures.pop(old))
        if old in twins:
            twin = twins.pop(old)
            twins.setdefault(new, new if twin == old else twin)  # a twin that repeats the name goes on doing so
        scan = self.scan.with_symbol_renamed(old, new) if self.scan else None
        return replace(self, pictures=pictures, twins=twins, scan=scan).with_cards(cards)
