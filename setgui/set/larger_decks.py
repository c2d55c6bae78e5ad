"""The decks of Mega and of Four. They are for play only: puzzles, files and the solver keep to the 81 cards."""

from itertools import product

from setgui.set.card import FEATURES, Card, Feature

BORDER = Feature("border", "PDT", ("plain", "dotted", "double"))  # T for two lines


class MegaCard(Card):
    """One of 243: a usual card with a border."""

    __slots__ = ()
    features = (*FEATURES, BORDER)
    all_values = tuple(product(range(3), repeat=5))


class FourCard(Card):
    """One of 256, with a fourth value for each feature. Its index holds each value in two bits."""

    __slots__ = ()
    features = tuple(
        Feature(feature.name, feature.letters + letter, (*feature.words, word))
        for feature, letter, word in zip(FEATURES, "4YHH", ("four", "yellow", "half-filled", "hourglass"), strict=True)
    )
    all_values = tuple(product(range(4), repeat=4))


MEGA_DECK = tuple(map(MegaCard, range(len(MegaCard.all_values))))
FOUR_DECK = tuple(map(FourCard, range(len(FourCard.all_values))))
