"""On which cards a symbol shows its twin, such as a word in place of its picture."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from zlib import crc32

from setgui.dobble.deck import Card


class Mix:
    """Each symbol shows its twin on half of its cards, and each card shows about as many twins as not.

    The choice follows the order of the cards and symbols, never their names, so renaming a symbol changes nothing.
    Symbols without a twin take their turn too, so giving one a twin leaves the others as they are.
    `settled` has the symbols that show their twin on some of the cards, and those cards stay so.
    """

    def __init__(self, cards: Sequence[Card], settled: Mapping[Card, Collection[str]]) -> None:
        self._shown: dict[Card, set[str]] = {card: set() for card in cards}
        self._surplus = Counter[str]()  # by how many cards a symbol's twin is ahead of the symbol
        shown, earlier = list(self._shown.values()), [settled.get(card) for card in self._shown]
        lead = [0] * len(shown)  # of twins over the others, on each card
        half_of_a_card = (max(map(len, cards), default=0) + 1) // 2
        for turn, (symbol, places) in enumerate(_places_by_symbol(list(self._shown)).items()):
            had = {place: symbol in twins for place in places if (twins := earlier[place]) is not None}
            if len(had) > half_of_a_card and not any(had.values()):
                had = {}  # settled while it had no twin, which would now be on no card
            places.sort(key=lambda place: (-had.get(place, 0.5), lead[place]))
            least = sum(had.values())
            most = least + len(places) - len(had)
            count = min(max((len(places) + turn % 2) // 2, least), most)
            self._surplus[symbol] = 2 * count - len(places)
            for place in places[:count]:
                shown[place].add(symbol)
                lead[place] += 1
            for place in places[count:]:
                lead[place] -= 1

    def twins_on(self, card: Card) -> tuple[str, ...]:
        """A card that is not in the deck, such as a lost one, shows what the deck has too seldom."""
        shown = self._shown.get(card)
        if shown is None:
            shown = {symbol for symbol in card if self._surplus[symbol] < _toss((symbol, *card))}
        return tuple(symbol for symbol in card if symbol in shown)


class Piles:
    """The first half of the deck is pile 1, which shows no twins, and the rest is pile 2, which shows only twins.

    `settled` has the piles of some of the cards, which stay there.
    """

    def __init__(self, cards: Sequence[Card], settled: Mapping[Card, int]) -> None:
        self._piles = {card: settled.get(card, 1 if 2 * place < len(cards) else 2) for place, card in enumerate(cards)}

    def pile_of(self, card: Card) -> int:
        return self._piles.get(card) or 1 + _toss(card)


def _places_by_symbol(cards: Sequence[Card]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for place, card in enumerate(cards):
        for symbol in card:
            places[symbol].append(place)
    return places


def _toss(words: Sequence[str]) -> int:
    """0 or 1, and always the same for these words."""
    return crc32(",".join(words).encode(errors="replace")) % 2
