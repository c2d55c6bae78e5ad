"""Where a symbol shows its twin, such as a word in place of its picture."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from zlib import crc32

from setgui.dobble.deck import Card


class Mix:
    """Each symbol shows its twin on half of its cards, and each card shows about as many twins as not.

    The choice follows the order of the cards and symbols, never their names, so renaming a symbol changes nothing.
    `printed` has the twins on cards that are on paper already. Those stay, unless the halves would then be unequal.
    """

    def __init__(self, cards: Sequence[Card], twinned: Collection[str], printed: Mapping[Card, Collection[str]]):
        self._twinned = twinned
        self._shown: dict[Card, set[str]] = {card: set() for card in cards}
        self._surplus = Counter[str]()  # by how many cards a symbol's twin is ahead of the symbol
        holders = defaultdict(list)
        for place, card in enumerate(self._shown):
            for symbol in card:
                holders[symbol].append(place)
        shown, earlier = list(self._shown.values()), [printed.get(card) for card in self._shown]
        lead = [0] * len(shown)  # of twins over the others, on each card
        # Symbols without a twin take their turn too, so that giving one a twin leaves the others as they are.
        for turn, (symbol, places) in enumerate(holders.items()):
            had = {place: symbol in twins for place in places if (twins := earlier[place]) is not None}
            if symbol not in twinned:
                had = {}
            places.sort(key=lambda place: (-had.get(place, 0.5), lead[place]))
            count = _half(len(places), list(had.values()), round_up=turn % 2 == 1)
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
            tosses = {symbol: _toss((symbol, *card)) for symbol in card}
            shown = {symbol for symbol in card if self._surplus[symbol] < tosses[symbol]}
        return tuple(symbol for symbol in card if symbol in shown and symbol in self._twinned)


class Piles:
    """The first half of the deck is pile 1, which shows no twins, and the rest is pile 2, which shows only twins."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self._piles = {card: 1 if 2 * place < len(cards) else 2 for place, card in enumerate(cards)}

    def pile_of(self, card: Card) -> int:
        return self._piles.get(card) or 1 + _toss(card)


def _half(count: int, printed: Sequence[bool], *, round_up: bool) -> int:
    """Half of `count`. An odd one is rounded the way that keeps the printed cards as they are."""
    lower, upper = count // 2, (count + 1) // 2
    if printed.count(True) > lower:
        return upper
    if printed.count(False) > lower:
        return lower
    return upper if round_up else lower


def _toss(words: Sequence[str]) -> int:
    """0 or 1, and always the same for these words."""
    return crc32(",".join(words).encode(errors="replace")) % 2
