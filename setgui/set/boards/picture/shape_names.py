"""Gives the game's three shape names to whichever three forms a board has."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from setgui.set.boards.picture.grouping import best_names, sort_into_kinds, with_names
from setgui.set.boards.picture.network_format import FORMS, Array
from setgui.set.boards.picture.tracing import Symbol

_DIAMOND, _OVAL, _SQUIGGLE, _RECTANGLE, _TRIANGLE, _OTHER = range(len(FORMS))
_Edition = tuple[int, ...]  # the forms that stand for diamond, oval and squiggle
# How common an edition is: the American, the European, and that of apps whose makers found a squiggle hard to draw.
_COMMON_EDITIONS: dict[_Edition, float] = {
    (_DIAMOND, _OVAL, _SQUIGGLE): 1,
    (_RECTANGLE, _OVAL, _SQUIGGLE): 0.3,
    (_DIAMOND, _OVAL, _RECTANGLE): 0.05,
}
_RARE_EDITION = 0.01
_STRAY_CHANCE = 0.003  # that a card is misread as a form that its edition lacks
_SAME_SILHOUETTE = 0.075  # two silhouettes are alike when they differ in less than this share of their square


def shape_chances(forms: Array, symbols: Sequence[Symbol | None] = ()) -> Array:
    """Each card's chances of the three shapes, from its chances of the `FORMS` and from its symbol, where traced."""
    kinds = _silhouette_kinds(symbols)
    forms = forms.copy()
    for kind in kinds:
        forms[kind] = forms[kind].mean(0)
    own = forms[:, _likeliest_edition(forms)]
    chances: Array = own + (1 - own.sum(1, keepdims=True)) / 3
    return with_names(chances, kinds, best_names(chances, kinds)) if kinds else chances


def is_unknown(forms: Array) -> bool:
    """Whether a card with these chances of the `FORMS` may well have a shape that no printed edition has."""
    return bool(forms[_TRIANGLE] + forms[_OTHER] > 0.3)


def _likeliest_edition(forms: Array) -> _Edition:
    def merit(edition: _Edition) -> float:
        fits = forms[:, edition].sum(1) + _STRAY_CHANCE
        return float(np.log(fits).sum() + np.log(_COMMON_EDITIONS.get(edition, _RARE_EDITION)))

    return max(map(_edition_of, combinations(range(len(FORMS)), 3)), key=merit)


def _edition_of(forms: Sequence[int]) -> _Edition:
    """The game's own shapes keep their names, and the others take the names that are left, in order."""
    foreign = (form for form in forms if form > _SQUIGGLE)
    return tuple(shape if shape in forms else next(foreign) for shape in (_DIAMOND, _OVAL, _SQUIGGLE))


def _silhouette_kinds(symbols: Sequence[Symbol | None]) -> list[Array]:
    traced = np.flatnonzero([symbol is not None for symbol in symbols])
    if not len(traced):
        return []
    silhouettes = np.array([symbol.silhouette for symbol in symbols if symbol])
    # A card can lie either way up, and a lone symbol that is as wide as it is long can be taken sideways.
    sides = [silhouettes, silhouettes.transpose(0, 2, 1)]
    turned = [side[:, ::down, ::across] for side in sides for down in (1, -1) for across in (1, -1)]
    differences = np.min([np.abs(silhouettes[:, None] - each).mean((2, 3)) for each in turned], axis=0)
    differences = np.minimum(differences, differences.T)
    return [traced[kind] for kind in sort_into_kinds(differences < _SAME_SILHOUETTE)]
