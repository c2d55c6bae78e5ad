"""A deck as text: one card a line, with commas between its symbols."""

from setgui.dobble.deck import Deck, quoted
from setgui.dobble.reading import LITERAL_MARK, parse_deck
from setgui.errors import UserError
from setgui.files.text import decode
from setgui.wording import listed


def deck_text(deck: Deck) -> str:
    """Text that reads back as just this deck. Symbols that the format cannot hold are refused by name."""
    if not deck.cards:
        raise UserError("The deck has no cards to save. Add a card first.")
    deck.within_limits("The deck")
    if commas := [symbol for symbol in deck.holders if "," in symbol]:
        raise UserError(
            f"A deck file has commas between its symbols, so it cannot hold {listed(map(quoted, commas), 'or', 5)}. "
            "Take the comma out of the name."
        )
    if odd := [symbol for symbol in deck.holders if not _survives(symbol)]:
        raise UserError(
            f"A deck file cannot hold the invisible characters in {listed(map(quoted, odd), most=5)}. Retype the name."
        )
    text = "\n".join(map(",".join, deck.cards))
    try:
        reading = parse_deck(text + "\n", "The deck")
        literal = reading.literal and not reading.warnings
    except UserError:
        literal = False
    return text + ("\n" if literal else LITERAL_MARK + "\n")


def _survives(symbol: str) -> bool:
    try:
        return "\n" not in symbol and decode(symbol.encode(), "", "") == symbol
    except (UserError, UnicodeError):
        return False
