"""Names a board's colors together, since its cards share three inks."""

import numpy as np

from setgui.set.boards.picture.grouping import best_names, sort_into_kinds, with_names
from setgui.set.boards.picture.network_format import Array

_USUAL_HUES, _HUE_REACHES = np.radians([125, 258, 12]), np.radians([52, 60, 36])
_INK_SPREAD = 0.1  # how far one ink strays over a photo, in RGB from 0 to 1
_INK_GAP = np.radians(35)  # between two inks in a photo
_SAME_HUE = np.radians(18)  # in a screenshot
_VIVID, _GRAY = 0.15, 0.06  # how far apart an ink's red, green and blue are
_FLOOR = 1e-4


def photo_color_chances(chances: Array, inks: Array) -> Array:
    """Each card's chances of the three colors, given every card's own chances and its ink's RGB.

    Cards of like ink vote on each other's color. Three clear inks get three names, whatever their hues.
    """
    kinds = _three_inks(_hues(inks))
    if len({int(chances[kind].mean(0).argmax()) for kind in kinds}) < len(kinds):
        return _named_apart(chances, inks, kinds)
    chances = chances + _FLOOR
    likeness = np.exp(-((np.linalg.norm(inks[:, None] - inks, axis=-1) / _INK_SPREAD) ** 2) / 2)
    np.fill_diagonal(likeness, 0)
    # Dividing by the other cards of each color makes a color unlikely when they all look unlike this card.
    voted: Array = chances * (likeness @ chances + 0.1) / (1 + chances.sum(0) - chances)
    return voted


def drawn_color_chances(chances: Array, inks: Array) -> Array:
    """The same for a screenshot. It shows its inks as they are, so a hue says more than the namer does."""
    hues, vivid, gray = _hues(inks), np.ptp(inks, axis=1) > _VIVID, np.ptp(inks, axis=1) < _GRAY
    beyond = np.maximum(0, _apart(hues[:, None], _USUAL_HUES) - _HUE_REACHES)
    by_hue = (np.exp(-((beyond / np.radians(8)) ** 2)) + _FLOOR) * (chances + 0.05)
    chances = np.where(vivid[:, None], by_hue / by_hue.sum(1, keepdims=True), chances)
    chances[gray] = 1 / 3
    alike = np.where(gray[:, None] | gray, gray[:, None] & gray, _apart(hues[:, None], hues) < _SAME_HUE)
    kinds = sort_into_kinds(alike)
    return _named_apart(chances, inks, kinds) if kinds else photo_color_chances(chances, inks)


def _named_apart(chances: Array, inks: Array, kinds: list[Array]) -> Array:
    """Of two inks that want one name, the one whose hue is nearer to the usual gets it."""
    nearness = np.exp(-_apart(_hues(inks)[:, None], _USUAL_HUES))
    nearness[np.ptp(inks, axis=1) < _GRAY] = 1
    return with_names(chances, kinds, best_names((chances + 0.02) * nearness * 10, kinds))


def _hues(inks: Array) -> Array:
    red, green, blue = inks.T
    hues: Array = np.arctan2(np.sqrt(3) * (green - blue), 2 * red - green - blue)
    return hues


def _apart(first: Array, second: Array) -> Array:
    angle: Array = np.abs((first - second + np.pi) % (2 * np.pi) - np.pi)
    return angle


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
