"""A stored deck, and each of its cards, in a few words."""

from setgui.dobble.check import Check
from setgui.dobble.planes import full_size
from setgui.dobble.recovery import obstacle
from setgui.dobble.report import Report
from setgui.dobble.scanning.doubts import review_of
from setgui.dobble.stored_deck import StoredDeck
from setgui.wording import counted

_QUICK_TO_CHECK = 400  # cards


def deck_summary(stored: StoredDeck) -> str:
    """`52 cards · 5 missing`. Quick enough for a list to ask."""
    deck = stored.deck
    if not deck.cards:
        return stored.draft.summary if stored.draft else "no cards yet"
    cards = counted(len(deck), "card")
    if len(deck) > _QUICK_TO_CHECK:
        return cards
    check = Check(deck)
    if check.complete:
        return f"{cards} · complete"
    if not check.playable:
        return f"{cards} · not playable"
    return f"{cards} · irregular" if obstacle(check) else f"{cards} · {full_size(deck.per_card) - len(deck)} missing"


def deck_subtitle(stored: StoredDeck) -> str:
    """`from animals.csv · 8 symbols a card`."""
    size = f"{counted(stored.deck.per_card, 'symbol')} a card" if stored.cards else ""
    return " · ".join(filter(None, (stored.origin, size)))


def card_concerns(stored: StoredDeck, report: Report | None) -> dict[int, str]:
    """What is wrong with each card that the user should look at, by its number."""
    concerns: dict[int, str] = {}
    if report:
        fixed = {fix.card for fix in report.fixes}
        for number, card in enumerate(stored.deck.faces, 1):
            if number in fixed:
                concerns[number] = "has a fix"
            elif len(card) != stored.deck.per_card:
                concerns[number] = counted(len(card), "symbol")
            elif not fixed and (bad := report.check.pairs.bad_with(number - 1).bit_count()):
                concerns[number] = counted(bad, "bad pair")
    return concerns | dict.fromkeys(review_of(stored).doubts, "check this one")
