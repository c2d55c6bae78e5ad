"""What the user should know about printed cards before cutting them out."""

import re
from collections.abc import Collection, Sequence

from setgui.dobble.deck import Card, is_placeholder, quoted
from setgui.dobble.recovery import Recovery
from setgui.dobble.stored_deck import StoredDeck
from setgui.wording import listed

# What cameras, phones and screenshots call their files.
_FILE_NAME = re.compile(
    r"(_?(img|dsc[fn]?|pxl|pict|dji|gopr|mvimg|sam|cimg|imag|photo|image|scan)[-_ ]?|p(?=\d{7}))\d{3,}.*"
    r"|(screenshot|whatsapp image|signal)[-_ ]\d.*|\d{8}[-_]\d{6}.*|.+\.(png|jpe?g|heic|webp|svg)",
    re.IGNORECASE,
)


def recovery_warnings(found: Recovery) -> list[str]:
    warnings = placeholder_warnings(found.cards)
    if len(found.cards) < found.lost:
        warnings.append(f"Of {found.lost:,} lost cards, the rest of the deck settles only these {len(found.cards):,}.")
    return warnings


def lost_picture_warnings(cards: Sequence[Card], pictures: Collection[str], mend: str = "") -> list[str]:
    """For symbols that are named like picture files and have no picture, so that they would print as that name."""
    bare = sorted(
        symbol for symbol in set[str]().union(*cards) if symbol not in pictures and _FILE_NAME.fullmatch(symbol)
    )
    if not bare:
        return []
    mend = mend or "Give each its picture, or keep the deck's picture folder beside its file."
    return [f"There is no picture for {listed(map(quoted, bare), most=4)}, so the name would be printed. {mend}"]


def twinless_warnings(deck: StoredDeck, symbols: Collection[str]) -> list[str]:
    """For symbols without a twin in a deck printed as two piles, where they would look the same in both."""
    bare = sorted(symbol for symbol in symbols if symbol not in deck.twins)
    if not (bare and deck.twins and deck.sheet.twins == "piles"):
        return []
    names = listed(map(quoted, bare), most=4)
    return [f"There is no twin for {names}, so both piles show the same. Give every symbol a twin."]


def placeholder_warnings(cards: Sequence[Card]) -> list[str]:
    unknown = sorted(filter(is_placeholder, set[str]().union(*cards)))
    advice = "Draw a symbol of your own over each, the same one wherever it appears."
    return [f"No card left tells the name of {listed(map(quoted, unknown), most=4)}. {advice}"] if unknown else []
