"""Reading order for cards that lie in rough rows."""

import cmath
from collections.abc import Sequence

from setgui.set.boards.picture.found import Outline


def rows_of(outlines: Sequence[Outline]) -> list[list[int]]:
    """The outlines' indexes in rows, from top to bottom and from left to right."""
    corners = [[complex(*point) for point in outline] for outline in outlines]
    level = cmath.rect(1, -_tilt(corners))
    corners = [[point * level for point in card] for card in corners]
    middles = [sum(card) / len(card) for card in corners]
    heights = [max(point.imag for point in card) - min(point.imag for point in card) for card in corners]
    rows: list[list[int]] = []
    # A row grows card by card, so it can follow the slope and the bend that perspective gives it.
    for index in sorted(range(len(corners)), key=lambda index: middles[index].real):
        steps = [middles[index] - middles[row[-1]] for row in rows]
        fitting = [(abs(step.imag), place) for place, step in enumerate(steps) if abs(step.imag) < heights[index] / 2]
        if fitting:
            rows[min(fitting)[1]].append(index)
        else:
            rows.append([index])
    return sorted(rows, key=lambda row: sum(middles[index].imag for index in row) / len(row))


def reading_order(outlines: Sequence[Outline]) -> list[int]:
    return [index for row in rows_of(outlines) for index in row]


def _tilt(corners: list[list[complex]]) -> float:
    """The mean slope of the cards' more level edges."""
    edges = [max(b - a, c - b, key=lambda edge: abs(edge.real) / (abs(edge) or 1)) for a, b, c, _ in corners]
    return cmath.phase(sum(edge**2 / (abs(edge) or 1) for edge in edges)) / 2
