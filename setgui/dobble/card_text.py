"""A card as one line of typing."""

from collections.abc import Sequence

from setgui.dobble.check import plain
from setgui.dobble.deck import Card, Deck, tidy_symbol
from setgui.files.tables import split_cells

_FEWEST_PARTED = 3  # two words are more likely one symbol, such as ice cream
_TELLING_SYMBOLS = 2  # are together on one card only


def card_text(card: Card) -> str:
    return ", ".join(map(spelt, card))


def spelt(symbol: str) -> str:
    if "," in symbol or symbol.startswith('"'):
        return '"{}"'.format(symbol.replace('"', '""'))
    return symbol


def typed_card(text: str, deck: Deck) -> Card:
    """Commas part the symbols, or the tabs of a row from a spreadsheet."""
    card = tuple(filter(None, map(tidy_symbol, split_cells(text, "\t" if "\t" in text.strip() else ","))))
    return _parted(card[0], deck) if len(card) == 1 else card


def fitting_symbols(typed: str, deck: Deck, used: Sequence[str]) -> list[str]:
    """The deck's symbols that the half-typed one could be, the likeliest first."""
    wanted = plain(typed)
    fitting = [symbol for symbol in deck.holders if typed and wanted in plain(symbol) and symbol not in used]
    return sorted(fitting, key=lambda symbol: (symbol != typed, not plain(symbol).startswith(wanted), plain(symbol)))


def whole_card(symbols: Sequence[str], missing: Sequence[Card]) -> Card | None:
    """The missing card that these first symbols are from, with them in front, unless it is typed in full."""
    typed = dict.fromkeys(symbols)
    if len(typed) >= _TELLING_SYMBOLS:
        for card in missing:
            if typed.keys() < set(card):
                return (*typed, *(symbol for symbol in card if symbol not in typed))
    return None


def _parted(text: str, deck: Deck) -> Card:
    """A line without commas is parted at semicolons or spaces, if that gives a card like the deck's others."""
    if text not in deck.holders:
        for separator in (";", None):
            symbols = tuple(filter(None, map(tidy_symbol, text.split(separator))))
            if len(symbols) >= _FEWEST_PARTED and (len(symbols) == deck.per_card or not deck.cards):
                return symbols
    return (text,)
