"""The rows and columns in which a picture's cards lie."""

import cmath
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, median_low

import numpy as np

from setgui.set.board_rows import Cell, Columns, Rows, cells_of, layout_of
from setgui.set.boards.picture.reading import Outline, PictureReading
from setgui.set.card import Card

_MOST_STRAY = 0.35  # how far from its column a card may lie, in columns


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


@dataclass(frozen=True)
class Arrangement:
    cards: tuple[Card, ...]
    rows: Rows
    columns: Columns


def arrangement_of(reading: PictureReading) -> Arrangement:
    """The cards, each once, and where they lie. Cards that are strewn about have no rows."""
    firsts = [found for place, found in enumerate(reading.found) if found.card not in reading.cards[:place]]
    cards, outlines = tuple(found.card for found in firsts), [found.outline for found in firsts]
    in_rows = [[outlines[index] for index in row] for row in rows_of(outlines)]
    rows = tuple(map(len, in_rows))
    if len(rows) * max(rows, default=0) > 1.5 * len(firsts):
        return Arrangement(cards, (), ())
    return Arrangement(cards, *layout_of(_cells_in(in_rows) or cells_of(rows)))


def _cells_in(rows: Sequence[Sequence[Outline]]) -> list[Cell]:
    """Cells that keep the gaps where cards were taken away. Empty unless the cards plainly lie in columns."""
    middles = [[_middle(outline) for outline in row] for row in rows]
    steps = [right - left for row in middles for left, right in pairwise(row)]
    if not sum(steps):  # no two cards lie side by side
        return []
    level = sum(steps) / abs(sum(steps))
    lefts = [[(middle / level).real for middle in row] for row in middles]
    # Perspective makes a far row smaller, so each is measured by the width of its own cards.
    widths = [fmean(_extent(outline, level) for outline in row) or 1 for row in rows]
    spacing = median_low((b - a) / width for row, width in zip(lefts, widths, strict=True) for a, b in pairwise(row))
    cells: list[Cell] = []
    above: list[tuple[float, int]] = [(lefts[0][0], 0)]  # how far across each card of the last row lies, and its column
    for number, (row, width) in enumerate(zip(lefts, widths, strict=True)):
        estimates = []
        for across in row:
            known, column = _nearest(above, across)
            estimates.append(column + (across - known) / (spacing * width or 1))
            if number == 0:  # the first row is measured from card to card
                above.append((across, round(estimates[-1])))
        if any(abs(estimate - round(estimate)) > _MOST_STRAY for estimate in estimates):
            return []
        above = [(across, round(estimate)) for across, estimate in zip(row, estimates, strict=True)]
        cells += [(number, column) for _, column in above]
    is_grid = cells == sorted(set(cells)) and len({column for _, column in cells}) <= max(map(len, rows)) + 1
    return cells if is_grid else []


def _nearest(placed: Sequence[tuple[float, int]], across: float) -> tuple[float, int]:
    return min(placed, key=lambda each: abs(each[0] - across))


def _middle(outline: Outline) -> complex:
    return sum(complex(*point) for point in outline) / len(outline)


def _extent(outline: Outline, direction: complex) -> float:
    """The card's width through its middle, which a slant does not change as it does the box round it."""
    a, b, c, d = (complex(*point) / direction for point in outline)
    return max(abs((b + c - a - d).real), abs((c + d - a - b).real)) / 2


def in_old_places(old: Sequence[Card], places: Sequence[Cell], reading: PictureReading) -> tuple[Card, ...]:
    """The picture's cards, which are as many as the `old`: each that stayed in its place, and the rest in the gaps.

    The picture may be from any side of the table. The cards that stayed tell where each gap lies in it.
    """
    centers = {found.card: found.center for found in reading.found}
    cells = np.array([(*cell, 1) for cell in places], float)
    stayed = [place for place, card in enumerate(old) if card in centers]
    to_picture = np.linalg.lstsq(cells[stayed], np.array([centers[old[place]] for place in stayed]), rcond=None)[0]
    gaps = {place for place, card in enumerate(old) if card not in centers}
    new = {card for card in centers if card not in old}
    distances = [(np.linalg.norm(cells[gap] @ to_picture - centers[card]), gap, card) for gap in gaps for card in new]
    cards = list(old)
    for _, gap, card in sorted(distances):
        if gap in gaps and card in new:
            cards[gap] = card
            gaps.remove(gap)
            new.remove(card)
    return tuple(cards)
