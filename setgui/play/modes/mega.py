from collections.abc import Sequence
from itertools import combinations

from setgui.language import later
from setgui.play.set.mode import Cards, SetMode
from setgui.set.larger_decks import MEGA_DECK


class Mega(SetMode):
    name = "mega"
    title = later("Mega")
    summary = later("243 cards with a fifth feature: a plain, dotted or double border.")
    example = "1RFDP 2GFDD 3PFDT"
    deck = MEGA_DECK
    table_size = 16
    rows = 4
    grows_to_threes = True
    call_seconds = 6.0
    difficulty = 2.0

    def claims(self, table: Cards, previous: Cards) -> Sequence[Cards]:
        """Three values are all alike or all unlike just when they sum to 0 modulo 3."""
        places = {card.values: place for place, card in enumerate(table)}
        claims = []
        for (one, first), (other, second) in combinations(places.items(), 2):
            last = places.get(tuple(-(a + b) % 3 for a, b in zip(one, other, strict=True)), 0)
            if last > second:
                claims.append((table[first], table[second], table[last]))
        return claims
