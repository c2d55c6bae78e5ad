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
    inks, colors = np.array([symbol.ink_depth for symbol in measured]), colors[traced]
    tints = np.array(
        [each.fill_depth / inks[colors == color].max() for each, color in zip(measured, colors, strict=True)]
    )
    alike = np.abs(tints[:, None] - tints) < _SAME_TINT + _TINT_SLACK * np.maximum(tints[:, None], tints)
    ranked = sorted(sort_into_kinds(alike), key=lambda kind: tints[kind].mean())
    kinds = [traced[kind] for kind in ranked]
    if len(kinds) < 2:
        return chances
    names = best_names(chances, kinds, combinations(_LIGHT_TO_DARK, len(kinds)))
    named = with_names(chances, kinds, names)
    if len(kinds) == 3:  # their order leaves no doubt
        named[traced] = np.eye(3)[named[traced].argmax(1)]
    return named


def _shows_a_tint(symbol: Symbol, chances: Array) -> bool:
    """Stripes are no tint. Nor is ink that tracing took for paper, as it can on a card that is nearly all ink."""
    looks_filled = chances.argmax() == _LIGHT_TO_DARK[-1]
    return symbol.is_even and not (looks_filled and symbol.fill_depth < 0.1)
