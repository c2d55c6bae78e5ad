"""Sorts a board's cards into kinds by comparing them, and gives each kind a name of its own.

Only sameness matters to a set. So when an app has three inks, shapes or shadings, they need three names, even if two
of them are nearest to the same one of the game's.
"""

from collections.abc import Iterable, Sequence
from itertools import permutations

import numpy as np

from setgui.set.boards.picture.network_format import Array

_LEAST_CHANCE = 0.02


def sort_into_kinds(alike: Array) -> list[Array]:
    """The indexes of each kind's cards, given whether each two cards look alike.

    There are no kinds unless the cards fall cleanly into three groups at most.
    """
    rows = np.unique(alike, axis=0)
    if len(rows) > 3 or (rows.sum(0) != 1).any():
        return []
    return [np.flatnonzero(row) for row in rows]


def best_names(
    chances: Array, kinds: Sequence[Array], choices: Iterable[tuple[int, ...]] | None = None
) -> tuple[int, ...]:
    """A different value for each kind: the likeliest way to give them, of all ways or of the `choices`."""
    merits = np.log([chances[kind].mean(0) + _LEAST_CHANCE for kind in kinds])
    if choices is None:
        choices = permutations(range(3), len(kinds))
    return max(choices, key=lambda names: merits[range(len(kinds)), names].sum())


def with_names(chances: Array, kinds: Sequence[Array], names: Sequence[int]) -> Array:
    """The chances once each kind has its name. What looks more like another value is left in doubt."""
    named = chances.copy()
    for kind, name in zip(kinds, names, strict=True):
        named[kind] = 0.6 * np.eye(3)[name] + 0.2 * chances[kind].mean(0) + 0.2 * chances[kind]
    return named
