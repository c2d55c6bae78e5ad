"""How hard a puzzle is. A set is harder to see the more features its cards differ in."""

from collections.abc import Sequence

from setgui.set.sets import Triple, differences

# In how many features the sets of each level differ.
LEVELS = {"easy": (1, 2), "medium": (3,), "hard": (4,)}


def level_of(sets: Sequence[Triple]) -> str:
    """The level that is nearest to the average of these sets, of which there is at least one."""
    mean = sum(differences(first, second) for first, second, _ in sets) / len(sets)
    return next(level for level, counts in LEVELS.items() if mean < max(counts) + 0.5)
