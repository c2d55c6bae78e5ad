"""Which cards of a deck to print, and what the user should know of them before cutting them out."""

import re
from collections.abc import Collection, Mapping, Sequence

from setgui.dobble.check import Check
from setgui.dobble.deck import Card, Deck, is_placeholder, quoted
from setgui.dobble.recovery import Recovery, recover
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import UserError
from setgui.progress import Progress
from setgui.wording import counted, excerpt, listed

Chosen = Mapping[int, Card]  # by number, in order, and never empty

# What cameras, phones and screenshots call their files.
_FILE_NAME = re.compile(
    r"(_?(img|dsc[fn]?|pxl|pict|dji|gopr|mvimg|sam|cimg|imag|photo|image|scan)[-_ ]?|p(?=\d{7}))\d{3,}.*"
    r"|(screenshot|whatsapp image|signal)[-_ ]\d.*|\d{8}[-_]\d{6}.*|.+\.(png|jpe?g|heic|webp|svg)",
    re.IGNORECASE,
)


def numbered_cards(cards: Sequence[Card], which: str | None = None, noun: str = "card") -> Chosen:
    """All the cards, or those whose numbers are in `which`, such as "1, 5-9"."""
    if not cards:
        raise UserError("The deck has no cards to print. Add a card first.")
    if which is None:
        return dict(enumerate(cards, 1))
    numbers: set[int] = set()
    for part in re.findall(r"[^\s,;]+", re.sub(r" ?[-\u2013] ?", "-", " ".join(which.split()))):
        if not (found := re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)):
            raise UserError(f"{excerpt(part, 30)} is not a card's number or a range. Write them as in 1,5-9.")
        first, last = sorted((int(found[1]), int(found[2] or found[1])))
        if first < 1 or last > len(cards):
            wrong = first if first < 1 else last
            raise UserError(f"There is no {noun} {wrong}. Choose from {counted(len(cards), noun)}, numbered from 1.")
        numbers.update(range(first, last + 1))
    if not numbers:
        raise UserError("No card is chosen. Give the numbers of those to print, such as 1,5-9.")
    return {number: cards[number - 1] for number in sorted(numbers)}


def whole_deck(deck: Deck) -> tuple[Sequence[Card], list[str]]:
    warnings = _placeholder_warnings(deck.faces)
    if bad := Check(deck).pairs.bad_count:
        warnings.append(
            f"This deck does not play: it has {counted(bad, 'pair')} of cards without exactly one symbol in common. "
            "Check and mend it before you cut it out."
        )
    return deck.faces, warnings


def lost_cards(deck: Deck, progress: Progress) -> tuple[Sequence[Card], list[str]]:
    """The lost cards that are certain, and warnings about them. A guess is never printed."""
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


def twinless_warnings(deck: StoredDeck, symbols: Collection[str]) -> list[str]:
    """For symbols without a twin in a deck printed as two piles, where they would look the same in both."""
    bare = sorted(symbol for symbol in symbols if symbol not in deck.twins)
    if not (bare and deck.twins and deck.sheet.twins == "piles"):
        return []
    names = listed(map(quoted, bare), most=4)
    return [f"There is no twin for {names}, so both piles show the same. Give every symbol a twin."]


def _placeholder_warnings(cards: Sequence[Card]) -> list[str]:
    unknown = sorted(filter(is_placeholder, set[str]().union(*cards)))
    advice = "Draw a symbol of your own over each, the same one wherever it appears."
    return [f"No card left tells the name of {listed(map(quoted, unknown), most=4)}. {advice}"] if unknown else []
