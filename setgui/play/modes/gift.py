from collections.abc import Sequence

from setgui.language import later
from setgui.play.dobble.mode import CENTER, DobbleMode, Pair, Pile, Piles, moved, rivals


class PoisonedGift(DobbleMode):
    name = "gift"
    title = later("Poisoned gift")
    summary = later("A match on another player's card gives them the center card. Fewest cards wins.")
    task = later("On another player's card, pick the symbol that the center has too")
    least_players = 2
    lowest_wins = plays_on_others = True
    call_seconds = 4.0

    def deal(self, cards: Pile, players: int) -> Piles:
        return cards[players:], *((card,) for card in cards[:players])

    def pairs(self, piles: Piles, player: int) -> Sequence[Pair]:
        return [(CENTER, rival) for rival in rivals(player, len(piles) - 1, len(piles[CENTER]))]

    def after(self, piles: Piles, player: int, pair: Pair) -> Piles:
        return moved(piles, *pair)

    def scores(self, piles: Piles) -> Sequence[int]:
        return [len(hand) for hand in piles[1:]]
