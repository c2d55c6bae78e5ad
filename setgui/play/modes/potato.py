from collections.abc import Mapping, Sequence

from setgui.language import later, trn
from setgui.play.dobble.mode import CENTER, DobbleMode, Pair, Pile, Piles, hand_of, moved, rivals
from setgui.play.mode import Length

_ROUNDS = {"short": 3, "usual": 5, "long": 9}


class HotPotato(DobbleMode):
    """The center holds the later rounds' cards, face down. After the hands come the piles that the players keep."""

    name = "potato"
    title = later("Hot potato")
    summary = later("A match passes all that you hold to that player. Fewest cards wins.")
    task = later("Find a symbol that your card shares with another player's")
    common = True
    least_players = 2
    lowest_wins = plays_on_others = True
    spare_cards = 0
    call_seconds = 4.0

    def cards_for(self, deck: int, players: int, length: Length | None) -> int:
        return players * (_ROUNDS[length] if length else min(_ROUNDS["usual"], deck // players))

    def deal(self, cards: Pile, players: int) -> Piles:
        return cards[players:], *((card,) for card in cards[:players]), *((),) * players

    def pairs(self, piles: Piles, player: int) -> Sequence[Pair]:
        own, others = hand_of(player), rivals(player, _players(piles), len(piles[CENTER]))
        return [(own, rival) for rival in others if piles[own] and piles[rival]]

    def after(self, piles: Piles, player: int, pair: Pair) -> Piles:
        (own, rival), players = pair, _players(piles)
        piles = moved(piles, own, rival, len(piles[own]))
        if len(self.face_up(piles, players)) > 1:
            return piles
        piles = moved(piles, rival, rival + players, len(piles[rival]))
        for each in range(players):
            piles = moved(piles, CENTER, hand_of(each))
        return piles

    def finished(self, piles: Piles) -> bool:
        return not self.face_up(piles, _players(piles))

    def scores(self, piles: Piles) -> Sequence[int]:
        players = _players(piles)
        return [len(piles[hand_of(each)] + piles[hand_of(each) + players]) for each in range(players)]

    def face_up(self, piles: Piles, players: int) -> Mapping[int, int | None]:
        return {hand_of(player): player for player in range(players) if piles[hand_of(player)]}

    def progress(self, piles: Piles) -> str:
        return trn("{count} round to go", "{count} rounds to go", len(piles[CENTER]) // _players(piles) + 1)


def _players(piles: Piles) -> int:
    return len(piles) // 2
