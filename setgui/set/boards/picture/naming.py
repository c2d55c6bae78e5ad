"""Names a board's cards together: they share three inks, shadings and shapes, and no two are the same."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from setgui.set.boards.picture.inks import drawn_color_chances, photo_color_chances
from setgui.set.boards.picture.network_format import Array
from setgui.set.boards.picture.shape_names import is_unknown, shape_chances
from setgui.set.boards.picture.sighting import Picture, Sighting
from setgui.set.boards.picture.tints import shading_chances
from setgui.set.boards.picture.tracing import trace_symbol
from setgui.set.boards.picture.whitening import plain_ink
from setgui.set.card import DECK, FEATURES, Card, Feature

_VALUES = np.array([card.values for card in DECK])
_FLOOR = 1e-4  # no reading is so sure that the rest of the board cannot overrule it
_SURE_ODDS = 6


class Named(NamedTuple):
    card: Card
    unsure: tuple[Feature, ...]


def board_chances(picture: Picture, cards: Sequence[Sighting], drawn: bool) -> Array:
    """By card, feature and value: what each card is, going by its own looks and by those of the others."""
    numbers, colors, shadings = np.array([each.chances for each in cards]).transpose(1, 0, 2)
    forms = np.array([each.forms for each in cards])
    if drawn:
        colors = drawn_color_chances(colors, np.array([plain_ink(picture.crop(each.pose)) for each in cards]))
    else:
        colors = photo_color_chances(colors, np.array([each.ink for each in cards]))
    symbols = []
    repeats = len(cards) - len({each.likeliest for each in cards})
    if drawn or repeats > 1 or any(map(is_unknown, forms)):  # an app, or a photo of one
        symbols = [trace_symbol(picture.fine_crop(each.pose)) for each in cards]
        shadings = shading_chances(shadings, symbols, colors.argmax(1))
    return np.stack([numbers, colors, shadings, shape_chances(forms, symbols)], axis=1)


def name_cards(chances: Array) -> list[Named]:
    """A different card of the deck for each in the picture. `chances` is by card, feature and value."""
    chances = chances / chances.sum(-1, keepdims=True) + _FLOOR
    scores = chances[:, np.arange(len(FEATURES)), _VALUES].prod(-1)  # by card in the picture, and card of the deck
    chosen: dict[int, int] = {}
    for place, index in zip(*np.unravel_index(np.argsort(-scores, axis=None), scores.shape), strict=True):
        if place not in chosen and index not in chosen.values():
            chosen[int(place)] = int(index)
    picks = [chosen[place] for place in range(len(scores))]
    return [Named(DECK[index], _unsure(scores, picks, place)) for place, index in enumerate(picks)]


def _unsure(scores: Array, picks: Sequence[int], place: int) -> tuple[Feature, ...]:
    """The features in which a nearly as good reading of the whole board differs for this card."""
    mine = picks[place]
    rivals = scores[place] / scores[place, mine]
    free = np.ones(len(DECK), bool)
    free[list(picks)] = False
    free[mine] = True
    for other, theirs in enumerate(picks):
        if other != place and rivals[theirs] < _SURE_ODDS:  # a clear reading that had to give way stays a rival
            rivals[theirs] *= scores[other, free].max() / scores[other, theirs]
    differs = (_VALUES[rivals > 1 / _SURE_ODDS] != _VALUES[mine]).any(0)
    return tuple(feature for feature, differing in zip(FEATURES, differs, strict=True) if differing)
