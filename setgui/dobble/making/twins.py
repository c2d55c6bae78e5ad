"""On which cards a symbol shows its twin, such as a word in place of its picture."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from zlib import crc32

from setgui.chance import Chance
from setgui.dobble.deck import Card

_MOST_EXCHANGES = 300
_CARDS_TRIED = 40  # for each exchange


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
    """Pile 1 shows no twins, and pile 2 only twins. A symbol comes up as a match only if it is in both.

    They start as the two halves of the deck, or as `settled` has them. Cards then change places until every symbol is
    in both, or as many as a short search can manage. The rest are `one_sided`.
    """

    def __init__(self, cards: Sequence[Card], settled: Mapping[Card, int]) -> None:
        self._piles = {card: settled.get(card, 1 if 2 * place < len(cards) else 2) for place, card in enumerate(cards)}
        self._holders = {symbol: [cards[place] for place in at] for symbol, at in _places_by_symbol(cards).items()}
        self._counts = Counter((symbol, pile) for card, pile in self._piles.items() for symbol in card)
        self.one_sided = set(filter(self._is_one_sided, self._holders))
        self._mend()

    def pile_of(self, card: Card) -> int:
        return self._piles.get(card) or 1 + _toss(card)

    def _mend(self) -> None:
        chance, best = Chance(1), (self._piles.copy(), self.one_sided.copy())
        mendable = {symbol: None for symbol, cards in self._holders.items() if len(set(cards)) > 1}
        for _ in range(_MOST_EXCHANGES):
            if not (wanting := [symbol for symbol in mendable if symbol in self.one_sided]):
                break
            leaving = min(chance.shuffled(self._holders[chance.sample(wanting, 1)[0]]), key=self._harm)
            others = [card for card, pile in self._piles.items() if pile != self._piles[leaving]]
            self._move(leaving)
            if others:
                self._move(min(chance.sample(others, min(len(others), _CARDS_TRIED)), key=self._harm))
            if len(self.one_sided) < len(best[1]):
                best = self._piles.copy(), self.one_sided.copy()
        self._piles, self.one_sided = best

    def _is_one_sided(self, symbol: str) -> bool:
        return not (self._counts[symbol, 1] and self._counts[symbol, 2])

    def _harm(self, card: Card) -> int:
        """How many more symbols would be one-sided if the card changed piles."""
        pile = self._piles[card]
        return sum((self._counts[symbol, pile] == 1) - (symbol in self.one_sided) for symbol in card)

    def _move(self, card: Card) -> None:
        old = self._piles[card]
        new = self._piles[card] = 3 - old
        for symbol in card:
            self._counts[symbol, old] -= 1
            self._counts[symbol, new] += 1
        self.one_sided = self.one_sided.difference(card).union(filter(self._is_one_sided, card))


def _places_by_symbol(cards: Sequence[Card]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for place, card in enumerate(cards):
        for symbol in card:
            places[symbol].append(place)
    return places


def _toss(words: Sequence[str]) -> int:
    """0 or 1, and always the same for these words."""
    return crc32(",".join(words).encode(errors="replace")) % 2
