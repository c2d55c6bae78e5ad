from setgui.language import later, trn
from setgui.play.dobble.mode import CENTER, DobbleMode, Pair, Pile, Piles, hand_of, moved


class Well(DobbleMode):
    name = "well"
    title = later("Well")
    summary = later("A match puts your card on the center. The first with none wins.")
    common = True

    def deal(self, cards: Pile, players: int) -> Piles:
        """The cards that cannot be dealt evenly lie under the center card."""
        each = (len(cards) - 1) // players
        return cards[players * each :], *(cards[player * each : (player + 1) * each] for player in range(players))

    def after(self, piles: Piles, player: int, pair: Pair) -> Piles:
        return moved(piles, hand_of(player), CENTER)

    def progress(self, piles: Piles) -> str:
        return trn("{count} card to go", "{count} cards to go", min(map(len, piles[1:])))

    def standing(self, piles: Piles, player: int) -> str:
        return trn("{count} left", "{count} left", len(piles[hand_of(player)]))
