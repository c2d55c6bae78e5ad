from collections.abc import Mapping, Sequence

from setgui.language import later
from setgui.play.dobble.mode import CENTER, DobbleMode, Pair, Pile, Piles, hand_of, moved


class CatchThemAll(DobbleMode):
    """The center card tops the pile that is still to be dealt. After the hands come the places around it."""

    name = "catch"
    title = later("Catch them all")
    summary = later("Take each card that you match with the center. Most cards wins.")
    task = later("On a card around the center, pick the symbol that the center has too")
    call_seconds = 4.0

    def needs_calls(self, players: int) -> bool:
        return True

    def deal(self, cards: Pile, players: int) -> Piles:
        return _dealt_around((cards, *((),) * (2 * players)))

    def pairs(self, piles: Piles, player: int) -> Sequence[Pair]:
        return [(CENTER, place) for place in _places(piles) if piles[place]]

    def after(self, piles: Piles, player: int, pair: Pair) -> Piles:
        piles = moved(piles, pair[1], hand_of(player))
        if self.pairs(piles, player):
            return piles
        *rest, center = piles[CENTER]
        return _dealt_around(((center, *rest), *piles[1:]))

    def finished(self, piles: Piles) -> bool:
        return not self.pairs(piles, 0)

    def face_up(self, piles: Piles, players: int) -> Mapping[int, int | None]:
        return dict.fromkeys([CENTER, *(place for place in _places(piles) if piles[place])])


def _places(piles: Piles) -> range:
    return range(len(piles) // 2 + 1, len(piles))


def _dealt_around(piles: Piles) -> Piles:
    """A card for each place, for as long as one stays in the center."""
    for place in _places(piles)[: len(piles[CENTER]) - 1]:
        piles = moved(piles, CENTER, place)
    return piles
