from setgui.play.dobble.mode import CENTER, DobbleMode, Pair, Pile, Piles, hand_of, moved
from setgui.wording import counted


class Tower(DobbleMode):
    name = "tower"
    title = "Tower"
    summary = "A match wins you the center card. Most cards wins."
    common = True

    def deal(self, cards: Pile, players: int) -> Piles:
        return cards[players:], *((card,) for card in cards[:players])

    def after(self, piles: Piles, player: int, pair: Pair) -> Piles:
        return moved(piles, CENTER, hand_of(player))

    def progress(self, piles: Piles) -> str:
        return f"{counted(len(piles[CENTER]), 'card')} in the center"

    def standing(self, piles: Piles, player: int) -> str:
        return f"{len(piles[hand_of(player)]) - 1:,} won"
