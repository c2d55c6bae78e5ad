"""What decides how each card of a deck looks on paper."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple

from setgui.dobble.deck import Card
from setgui.dobble.making.twins import Mix, Piles
from setgui.dobble.stored_deck import PrintedCard, StoredDeck


class Look(NamedTuple):
    card: Card
    twins: tuple[str, ...]  # the symbols that show their twin
    shuffles: int


class Looks:
    def __init__(self, deck: StoredDeck) -> None:
        self._deck = deck
        self._mode = deck.sheet.twins if deck.twins else "none"

    def of(self, card: Card, *, twins: bool | None = None) -> Look:
        """`twins` makes all of its symbols show their twin, or none, whatever the deck's choice."""
        deck = self._deck
        if twins is None and self._mode == "mixed":
            shown = self._mix.twins_on(card)
        elif twins or (twins is None and self.pile_of(card) == 2):
            shown = tuple(symbol for symbol in card if symbol in deck.twins)
        else:
            shown = ()
        return Look(card, shown, deck.shuffles.get(card_key(card), 0) if deck.shuffles else 0)

    def pile_of(self, card: Card) -> int:
        """1 or 2, or 0 if the deck is not printed as two piles."""
        return self._piles.pile_of(card) if self._mode == "piles" else 0

    def as_printed(self, cards: Iterable[Card]) -> dict[str, PrintedCard]:
        """What to remember of these cards once they are printed, by their keys."""
        deck, sheet, records = self._deck, self._deck.sheet, {}
        common: list[object] = [sheet.shape, float(sheet.size), *vars(sheet.lettering).values()]
        if sheet.backs:
            common += [sheet.back.color, sheet.back.title, sheet.back.picture and sheet.back.picture.key]
        for card in cards:
            _, twins, shuffles = self.of(card)
            pictures = [deck.pictures[symbol].key for symbol in card if symbol in deck.pictures and symbol not in twins]
            own = [self.pile_of(card), shuffles, *pictures, *twins, *(deck.twins[symbol] for symbol in twins)]
            digest = _digest(map(str, common + own))
            records[card_key(card)] = PrintedCard(digest, twins if self._mode == "mixed" else None)
        return records

    @cached_property
    def _mix(self) -> Mix:
        deck = self._deck
        records: Mapping[Card, PrintedCard | None] = {
            card: deck.printed.get(card_key(card)) for card in deck.deck.faces
        }
        printed = {card: record.twins for card, record in records.items() if record and record.twins is not None}
        return Mix(deck.deck.faces, deck.twins, printed)

    @cached_property
    def _piles(self) -> Piles:
        return Piles(self._deck.deck.faces)


def card_key(card: Card) -> str:
    """A short name for the card, which stays the same when other cards come and go."""
    return _digest(card)


def _digest(parts: Iterable[str]) -> str:
    return blake2b("\n".join(parts).encode(errors="replace"), digest_size=8).hexdigest()
