"""Pairs of cards for a class to look at together."""

from collections.abc import Iterator

from setgui.chance import Chance
from setgui.dobble.bits import members
from setgui.dobble.deck import Deck
from setgui.play.dobble.game_deck import GameDeck


def class_pairs(deck: GameDeck, seed: int) -> Iterator[tuple[int, int]]:
    """The places of two cards at a time, without end. Every symbol is the match once before any is again."""
    chance = Chance(seed)
    holders = [list(members(mask)) for mask in Deck(deck.cards).holders.values() if mask.bit_count() > 1]
    while True:
        for places in chance.shuffled(holders):
            first, second = chance.sample(places, 2)
            yield first, second
