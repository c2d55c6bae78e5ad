"""Names a board's cards together: they share three inks, and no two are the same."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from setgui.set.boards.picture.views import Array
from setgui.set.card import COLOR, DECK, FEATURES, Card, Feature

_COLOR = FEATURES.index(COLOR)
_VALUES = np.array([card.values for card in DECK])
_FLOOR = 1e-4  # no reading is so sure that the rest of the board cannot overrule it
_SURE_ODDS = 6
_USUAL_HUES, _HUE_REACHES = np.radians([125, 258, 12]), np.radians([52, 60, 36])
_INK_SPREAD = 0.1  # how far one ink strays over a board, in RGB from 0 to 1
_INK_GAP = np.radians(35)


class Named(NamedTuple):
    card: Card
    unsure: tuple[Feature, ...]


def name_cards(chances: Array, inks: Array) -> list[Named]:
    """`chances` is by card, feature and value; `inks` holds each card's RGB."""
    chances = chances + _FLOOR
    chances[:, _COLOR] = _shared_colors(chances[:, _COLOR], inks)
    scores = chances[:, np.arange(len(FEATURES)), _VALUES].prod(-1)  # by card in the picture, and card of the deck
    chosen: dict[int, int] = {}
    for place, index in zip(*np.unravel_index(np.argsort(-scores, axis=None), scores.shape), strict=True):
        if place not in chosen and index not in chosen.values():
            chosen[int(place)] = int(index)
    picks = [chosen[place] for place in range(len(scores))]
    return [Named(DECK[index], _unsure(scores, picks, place)) for place, index in enumerate(picks)]


def with_true_inks(chances: Array, inks: Array) -> Array:
    """A screenshot shows its inks as they are, so there a hue says more about color than the namer does."""
    beyond = np.maximum(0, _apart(_hues(inks)[:, None], _USUAL_HUES) - _HUE_REACHES)
    colors = (np.exp(-((beyond / np.radians(8)) ** 2)) + _FLOOR) * (chances[:, _COLOR] + 0.05)
    vivid = np.ptp(inks, axis=1) > 0.15
    mended = chances.copy()
    mended[vivid, _COLOR] = (colors / colors.sum(1, keepdims=True))[vivid]
    return mended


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


def _hues(inks: Array) -> Array:
    red, green, blue = inks.T
    hues: Array = np.arctan2(np.sqrt(3) * (green - blue), 2 * red - green - blue)
    return hues


def _apart(first: Array, second: Array) -> Array:
    angle: Array = np.abs((first - second + np.pi) % (2 * np.pi) - np.pi)
    return angle


def _shared_colors(chances: Array, inks: Array) -> Array:
    """Cards of like ink vote on each other's color. Three clear inks get three names, whatever their hues."""
    hues = _hues(inks)
    groups = _three_inks(hues)
    if groups and len({int(chances[group].mean(0).argmax()) for group in groups}) < len(groups):
        merits = [
            np.log(chances[group].mean(0) + 0.02) - _apart(hues[group, None], _USUAL_HUES).mean(0) for group in groups
        ]
        names = max(permutations(range(3)), key=lambda names: sum(merits[at][name] for at, name in enumerate(names)))
        renamed = chances.copy()
        for group, name in zip(groups, names, strict=True):
            own = chances[group].mean(0)
            renamed[group] = np.eye(3)[name] + own / 3  # an ink that had to take another name is left in doubt
        return renamed
    likeness = np.exp(-((np.linalg.norm(inks[:, None] - inks, axis=-1) / _INK_SPREAD) ** 2) / 2)
    np.fill_diagonal(likeness, 0)
    # Dividing by the other cards of each color makes a color unlikely when they all look unlike this card.
    voted: Array = chances * (likeness @ chances + 0.1) / (1 + chances.sum(0) - chances)
    return voted


def _three_inks(hues: Array) -> list[Array]:
    """The cards in three groups, if their hues fall into three tight and well-parted ones."""
    if len(hues) < 6:
        return []
    order = np.argsort(hues)
    gaps = np.diff(hues[order], append=hues[order[0]] + 2 * np.pi)
    fourth, *widest = np.argsort(gaps)[-4:]
    if gaps[widest[0]] < max(_INK_GAP, 2 * gaps[fourth]):
        return []
    cuts = np.sort(widest) + 1
    return np.split(np.roll(order, -cuts[0]), cuts[1:] - cuts[0])
