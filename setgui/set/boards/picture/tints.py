"""Names the shadings of an app that fills its symbols with lighter and darker tints."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from setgui.set.boards.picture.grouping import best_names, sort_into_kinds, with_names
from setgui.set.boards.picture.network_format import Array
from setgui.set.boards.picture.tracing import Symbol
from setgui.set.card import SHADING

_LIGHT_TO_DARK = tuple(SHADING.letters.index(letter) for letter in "OSF")
_SAME_TINT = 0.055  # as a share of the full ink
_TINT_SLACK = 0.13  # more room for darker tints, since the full ink is known only roughly


def shading_chances(chances: Array, symbols: Sequence[Symbol | None], colors: Array) -> Array:
    """Each card's chances of the three shadings, once the board's tints are ranked. `colors` has each card's color.

    A half tone alone could be called striped or filled. Beside a lighter tint, it is filled.
    """
    usable = {at: symbol for at, symbol in enumerate(symbols) if symbol and _shows_a_tint(symbol, chances[at])}
    traced, measured = np.array(list(usable)), list(usable.values())
    if not measured:
        return chances
    tints = _tints(measured, colors[traced])
    alike = np.abs(tints[:, None] - tints) < _SAME_TINT + _TINT_SLACK * np.maximum(tints[:, None], tints)
    ranked = sorted(sort_into_kinds(alike), key=lambda kind: tints[kind].mean())
    kinds = [traced[kind] for kind in ranked]
    if len(kinds) < 2:
        return chances
    names = best_names(chances, kinds, combinations(_LIGHT_TO_DARK, len(kinds)))
    named = with_names(chances, kinds, names)
    if len(kinds) == 3:  # their order leaves no doubt
        named[traced] = np.eye(3)[named[traced].argmax(1)]
    for kind, name in zip(kinds, names, strict=True):
        # The namer is heard when it objects to a tint that it reads well on other cards, or sees no tint at all.
        knows = np.median(chances[kind, name]) > 0.9
        odd = kind[(chances[kind, name] < 0.05) & (knows | (chances[kind, _LIGHT_TO_DARK[0]] > 0.9))]
        named[odd] = 0.6 * named[odd] + 0.4 * chances[odd]
    return named


def _tints(symbols: Sequence[Symbol], colors: Array) -> Array:
    """How much of the full ink fills each symbol, from 0 to 1. A selected card has its own paper under the same ink."""
    depths = np.array([[each.depth(other.ink) for other in symbols] for each in symbols])
    on_own_paper = depths.diagonal()
    fullest = [np.argmax(on_own_paper * (colors == color)) for color in colors]
    full = depths[range(len(symbols)), fullest]
    # A color that shows only as a pale tint with no outline has to be measured by the others.
    full[on_own_paper[fullest] < 0.4 * on_own_paper.max()] = on_own_paper.max()
    tints: Array = np.array([each.depth(each.fill) for each in symbols]) / np.maximum(full, on_own_paper)
    return tints


def _shows_a_tint(symbol: Symbol, chances: Array) -> bool:
    """Stripes are no tint. Nor is ink that tracing took for paper, as it can on a card that is nearly all ink."""
    looks_filled = chances.argmax() == _LIGHT_TO_DARK[-1]
    return symbol.is_even and not (looks_filled and symbol.depth(symbol.fill) < 0.1)
