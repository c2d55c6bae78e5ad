"""Which card of a deck each card in its photos is, and which cards may have been misread, with what to do."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache

from setgui.dobble.deck import Card
from setgui.dobble.scanning.scan import CardPlace, LeftOut, Scan, SeenCard, SightingPlace
from setgui.dobble.stored_deck import StoredDeck
from setgui.wording import counted, excerpt, listed

WHY_LEFT_OUT: dict[LeftOut, str] = {
    "no card": "It does not look like the front of a card.",
    "clipped": "Too much of it is outside the photo.",
    "unlike": "It has no symbol in common with the other cards.",
    "other edition": "It is from another edition.",
    "dropped": "You left it out.",
}

_SMALL = 260  # pixels across a card
_WHOLE = 0.97


def same_card(symbols: Collection[str], cards: Sequence[Card]) -> int | None:
    """The place of the card that has most of these symbols, if one has."""
    wanted = set(symbols)
    shared = [len(wanted.intersection(card)) for card in cards]
    most = max(shared, default=0)
    return shared.index(most) if most > max(1, len(wanted) / 2) or (most and most == len(wanted)) else None


class Review:
    """A scan beside the deck's cards, which the user may have edited since. Card numbers count from 1."""

    def __init__(self, scan: Scan, cards: Sequence[Card]) -> None:
        self.scan, self._cards = scan, cards
        self.numbers: dict[CardPlace, int] = {}
        self.places: dict[int, list[CardPlace]] = defaultdict(list)
        for place, seen in scan.cards():
            if not seen.left_out and (found := same_card(seen.symbols, cards)) is not None:
                self.numbers[place] = found + 1
                self.places[found + 1].append(place)

    def numbers_in(self, photo: int) -> list[int]:
        return sorted({number for place, number in self.numbers.items() if place.photo == photo})

    def fitting_symbols(self, place: SightingPlace) -> set[str]:
        """The symbols that, in this sighting's place, would give its card one in common with every other."""
        number, present = self.numbers[place.card], self.scan.sighting(place).symbol
        rest = set(self._cards[number - 1]) - {present}
        others = [set(card) for other, card in enumerate(self._cards, 1) if other != number]
        unmet = [card for card in others if not card & rest]
        return set.intersection(*unmet).difference(*(card for card in others if card & rest)) if unmet else set()

    def photo_name(self, photo: int) -> str:
        return f"photo {photo + 1} ({excerpt(self.scan.photos[photo].name)})"

    @cached_property
    def doubts(self) -> dict[int, str]:
        """For each card in doubt, the cause and the mend."""
        causes = {number: cause for number in self.places if (cause := self._cause(number))}
        causes |= self._breaking_the_rule(causes.keys())
        doubts = {number: f"{cause} {self._mend(number)}" for number, cause in causes.items()}
        if not self.scan.count_is_clear:
            few = f"There are too few cards to be sure that it has {self.scan.per_card} symbols. Add photos of more."
            doubts = {number: few for number in self.places if not self._is_settled(number)} | doubts
        return dict(sorted(doubts.items()))

    def notes(self, photos: Collection[int]) -> list[str]:
        """What was left out of these photos, and what is wrong with the deck as a whole."""
        notes = []
        if empty := [
            photo for photo in photos if {seen.left_out for seen in self.scan.photos[photo].cards} <= {"no card"}
        ]:
            notes.append(
                f"No round cards were found in {self._photo_names(empty)}. "
                "Lay the cards face up and apart, on a plain table, and take it from above."
            )
        left_out = defaultdict(list)
        for place, seen in self.scan.cards():
            if place.photo in photos:
                left_out[seen.left_out].append(place.photo)
        if where := left_out["other edition"]:
            notes.append(
                f"Two editions are mixed, so {counted(len(where), 'card')} of the other one stayed out, in "
                f"{self._photo_names(where)}. Read those as a deck of their own."
            )
        if where := left_out["unlike"]:
            notes.append(
                f"Left out, with no symbol in common with the cards: {counted(len(where), 'round thing')} in "
                f"{self._photo_names(where)}. If a card of this box is among them, take it again, closer."
            )
        if where := left_out["clipped"]:
            notes.append(
                f"Left out, as too much is outside the photo: {counted(len(where), 'card')} in "
                f"{self._photo_names(where)}. Make sure that another photo shows each whole."
            )
        if len(self._cards) > 5 and sum(map(len, self._clashes.values())) > len(self._cards) ** 2 / 8:
            notes.append(
                "Many pairs of cards do not share exactly one symbol. If the cards are from two editions with the same "
                "symbols, read each box on its own. If not, take the photos again, closer and in even light."
            )
        return notes

    def _photo_names(self, photos: Sequence[int]) -> str:
        return listed(map(self.photo_name, dict.fromkeys(photos)), most=4)

    def _seen(self, number: int) -> list[SeenCard]:
        return [self.scan.card(place) for place in self.places.get(number, ())]

    def _is_settled(self, number: int) -> bool:
        """The user accepted it, or typed it otherwise than any photo shows."""
        card, views = set(self._cards[number - 1]), self._seen(number)
        return any(seen.accepted for seen in views) or all(set(seen.symbols) != card for seen in views)

    def _cause(self, number: int) -> str:
        card, views = set(self._cards[number - 1]), self._seen(number)
        if self._is_settled(number):
            return ""
        if len(card) != self.scan.per_card:
            return f"It shows {counted(len(card), 'symbol')}, where the others have {self.scan.per_card}."
        sure = {sighting.symbol for seen in views for sighting in seen.sightings if not sighting.doubtful}
        if unclear := card - sure:
            return f"{counted(len(unclear), 'symbol')} on it could not be told for sure."
        if sure - card - {""}:
            return "Two photos show it with different symbols."
        return ""

    @cached_property
    def _clashes(self) -> dict[int, set[int]]:
        """For each card in the photos, the others with which it does not share exactly one symbol."""
        cards = {number: set(self._cards[number - 1]) for number in self.places}
        return {a: {b for b in cards if a != b and len(cards[a] & cards[b]) != 1} for a in cards}

    def _breaking_the_rule(self, explained: Collection[int]) -> dict[int, str]:
        """Blames the cards with the most clashes, until no clash is left between cards that are not in doubt."""
        causes: dict[int, str] = {}
        blamed = {*explained, *filter(self._is_settled, self._clashes)}
        while True:
            counts = Counter({a: len(others - blamed) for a, others in self._clashes.items() if a not in blamed})
            if not (most := max(counts.values(), default=0)):
                return causes
            for number in [number for number, count in counts.items() if count == most]:
                others = sorted(self._clashes[number])
                cards = f"card {others[0]}" if len(others) == 1 else f"cards {listed(others, most=4)}"
                causes[number] = f"It does not share exactly one symbol with {cards}."
                blamed.add(number)

    def _mend(self, number: int) -> str:
        place = max(self.places[number], key=lambda place: self.scan.card(place).visible)
        seen = self.scan.card(place)
        if seen.visible < _WHOLE:
            how = "with the whole card in view"
        elif seen.pixels < _SMALL:
            how = "closer"
        else:
            how = "closer and in even light"
        return f"Take {self.photo_name(place.photo)} again, {how}."


def review_of(deck: StoredDeck | None) -> Review:
    """An empty one for a deck without photos."""
    return _review(deck.scan, deck.cards) if deck and deck.scan else Review(Scan(), ())


@lru_cache(maxsize=1)  # every view of the deck asks after each edit
def _review(scan: Scan, cards: tuple[Card, ...]) -> Review:
    return Review(scan, cards)
