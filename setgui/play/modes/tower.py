from setgui.language import later, trn
from setgui.play.dobble.mode import CENTER, DobbleMode, Pair, Pile, Piles, hand_of, moved


class Tower(DobbleMode):
    name = "tower"
    title = later("Tower")
    summary = later("A match wins you the center card. Most cards wins.")
    common = True

    def deal(self, cards: Pile, players: int) -> Piles:
        return cards[players:], *((card,) for card in cards[:players])

    def after(self, piles: Piles, player: int, pair: Pair) -> Piles:
        return moved(piles, CENTER, hand_of(player))

    def standing(self, piles: Piles, player: int) -> str:
        return trn("{count} won", "{count} won", len(piles[hand_of(player)]) - 1)
