"""Decks for tests."""

from random import Random

from setgui.dobble.deck import Deck
from setgui.dobble.planes import plane

_SYLLABLES = ["ba", "ko", "mi", "ru", "te", "lo", "shi", "na", "ve", "zu", "pa", "di", "fo", "ga", "he", "wy"]
WORDS = [a + b + c for c in _SYLLABLES for b in _SYLLABLES for a in _SYLLABLES]


def shuffled_plane(order, seed=0, names=None):
    """A full deck as lists, with its cards, its symbols and their names all in random order."""
    chance = Random(seed)
    size = len(plane(order))
    names = chance.sample(names[:size] if names else WORDS, size)
    return chance.sample([[names[each] for each in chance.sample(card, len(card))] for card in plane(order)], size)


def lines(cards, separator=","):
    return "".join(separator.join(card) + "\n" for card in cards)


def faces(cards):
    return [set(card) for card in (cards.cards if isinstance(cards, Deck) else cards)]
