"""The cards that a game of Dobble is dealt from, which are more than its deck if that is small or the game long."""

from collections.abc import Iterable

from setgui.chance import Chance
from setgui.play.dobble.mode import Pile, Piles


def shuffled_cards(deck: int, count: int, seed: int) -> Pile:
    """The deck is shuffled again whenever it runs out. A seed must give the same cards in every release."""
    chance, cards = Chance(seed), list[int]()
    while len(cards) < count:
        cards += chance.shuffled(range(deck))
    return tuple(cards[:count])


def without_doubles(piles: Piles, face_up: Iterable[int], deck: int) -> Piles:
    """A card that shows already, on an earlier pile of `face_up`, is changed for one that does not show.

    Two copies of a card would match in every symbol.
    """
    numbers, changed = [number for number in face_up if piles[number]], list(piles)
    showing, seen = {piles[number][-1] for number in numbers}, set[int]()
    for number in numbers:
        *below, top = piles[number]
        if top in seen:
            top = next(card % deck for card in range(top, top + deck) if card % deck not in showing)
            changed[number] = (*below, top)
            showing.add(top)
        seen.add(top)
    return tuple(changed)
