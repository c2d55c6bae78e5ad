"""Which cards of a deck to print, with what the user should know before cutting them out."""

import re
from collections.abc import Collection, Sequence

from setgui.dobble.check import Check
from setgui.dobble.deck import Card, Deck, is_placeholder, quoted
from setgui.dobble.recovery import Recovery, recover
from setgui.errors import UserError
from setgui.progress import Progress
from setgui.wording import counted, listed

# What cameras, phones and screenshots call their files.
_FILE_NAME = re.compile(
    r"(_?(img|dsc[fn]?|pxl|pict|dji|gopr|mvimg|sam|cimg|imag|photo|image|scan)[-_ ]?|p(?=\d{7}))\d{3,}.*"
    r"|(screenshot|whatsapp image|signal)[-_ ]\d.*|\d{8}[-_]\d{6}.*|.+\.(png|jpe?g|heic|webp|svg)",
    re.IGNORECASE,
)


def whole_deck(deck: Deck) -> tuple[Sequence[Card], list[str]]:
    warnings = _placeholder_warnings(deck.faces)
    if bad := Check(deck).pairs.bad_count:
        warnings.append(
            f"This deck does not play: it has {counted(bad, 'pair')} of cards without exactly one symbol in common. "
            "Check and mend it before you cut it out."
        )
    return deck.faces, warnings


def lost_cards(deck: Deck, progress: Progress) -> tuple[Sequence[Card], list[str]]:
    """Only those that are certain: a guess is never printed."""
    found = recover(Check(deck), progress)
    if found.verdict == "complete":
        raise UserError("The deck is complete, so there is no lost card to print. Leave out `missing` to print it all.")
    if found.verdict == "impossible":
        raise UserError(f"No cards can complete this deck: {found.obstacle}. Check and mend it first.")
    if not found.cards:
        raise UserError(
            f"The deck is {counted(found.lost, 'card')} short, and none of them is certain, so there is nothing to "
            "print. Add any cards that you still have."
        )
    return found.cards, recovery_warnings(found)


def recovery_warnings(found: Recovery) -> list[str]:
    warnings = _placeholder_warnings(found.cards)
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


def _placeholder_warnings(cards: Sequence[Card]) -> list[str]:
    unknown = sorted(filter(is_placeholder, set[str]().union(*cards)))
    advice = "Draw a symbol of your own over each, the same one wherever it appears."
    return [f"No card left tells the name of {listed(map(quoted, unknown), most=4)}. {advice}"] if unknown else []
