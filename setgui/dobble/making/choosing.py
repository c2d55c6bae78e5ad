"""Which cards of a deck to print."""

import re
from collections.abc import Mapping, Sequence

from setgui.dobble.check import Check
from setgui.dobble.deck import Card, Deck
from setgui.dobble.making.print_warnings import placeholder_warnings, recovery_warnings
from setgui.dobble.recovery import recover
from setgui.errors import UserError
from setgui.progress import Progress
from setgui.wording import counted, excerpt

Chosen = Mapping[int, Card]  # by number, in order, and never empty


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
    warnings = placeholder_warnings(deck.faces)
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
