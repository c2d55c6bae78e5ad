"""What the maker stores with a deck: the symbols that are on no card, and the choices that the cards follow from."""

from dataclasses import dataclass

from setgui.dobble.making.sizes import USUAL_SIZE, best_size, symbols_needed
from setgui.dobble.making.symbols import Symbol
from setgui.language import later, tr


@dataclass(frozen=True)
class Addition:
    """What the latest list or pictures added. It is kept so that the user can check it, or read a list again."""

    source: str  # what to call it, such as "animals.csv"
    count: int = 0  # of the symbols read
    names: tuple[str, ...] = ()  # of those that were new to the deck
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Draft:
    """Until the deck has cards this is all there is of it. Afterwards `symbols` are its spares."""

    symbols: tuple[Symbol, ...] = ()  # in the order in which the deck takes them
    set_aside: tuple[Symbol, ...] = ()  # those that the user has left out
    per_card: int | None = None  # None for the size that fits the number of symbols
    cards: int | None = None  # None for a full deck
    fill: bool = False  # whether built-in pictures fill in for symbols that are lacking
    fill_words: tuple[str, ...] = ()  # the user's own, which fill in before any picture
    theme: str = ""  # a key of `build.THEMES`: the pictures that fill in first
    declined: tuple[str, ...] = ()  # the names of those that are not to fill in
    seed: int | None = None
    typed: str = ""  # a symbol that is still being typed
    addition: Addition | None = None

    @property
    def size(self) -> int:
        """Symbols a card."""
        if self.per_card:
            return self.per_card
        return best_size(len(self.symbols)) if self.symbols else USUAL_SIZE

    @property
    def needed(self) -> int:
        return symbols_needed(self.size, self.cards)

    @property
    def summary(self) -> str:
        """Such as `draft · 40 of 57 pictures`."""
        if not self.symbols:
            return tr("draft")
        have, are_pictures = len(self.symbols), all(symbol.picture for symbol in self.symbols)
        if have >= self.needed:
            return tr("draft · {have} pictures", have=have) if are_pictures else tr("draft · {have} symbols", have=have)
        text = (
            later("draft · {have} of {needed} pictures")
            if are_pictures
            else later("draft · {have} of {needed} symbols")
        )
        return tr(text, have=have, needed=self.needed)
