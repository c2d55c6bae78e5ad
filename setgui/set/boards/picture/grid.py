"""The rows and columns of a tidy board, and what lies in those of its cells that have no card."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from setgui.set.boards.picture.candidates import Candidate
from setgui.set.boards.picture.crops import Pyramid
from setgui.set.boards.picture.networks import Array

Cell = tuple[int, int]  # counted along a card's row of symbols, and along a symbol

_MOST_STRAY = 0.3  # how far from the middle of its cell a card may lie, in cells
_CELL = 24  # pixels that a cell takes in a view of the whole grid
_RIM = 2  # cells that the view shows on each side of the grid
_SAME_COLOR = 14  # levels of red, green or blue


@dataclass(frozen=True)
class CardGrid:
    cards: dict[Cell, Candidate]
    to_picture: Array  # the perspective map from a cell to its middle in the picture
    symbol: Array  # a symbol's width and length, in cells
    extent: Array  # a card's size, in the units of its pose

    @property
    def shape(self) -> Array:
        counts: Array = np.max(list(self.cards), axis=0) + 1
        return counts

    @property
    def gaps(self) -> list[Cell]:
        """The cells among the cards that have none."""
        columns, rows = self.shape
        return [cell for cell in product(range(columns), range(rows)) if cell not in self.cards]

    @property
    def next_lines(self) -> list[list[Cell]]:
        """The cells of one more row or column, on each of the four sides."""
        columns, rows = map(int, self.shape)
        beside = [[(x, y) for y in range(rows)] for x in (-1, columns)]
        return beside + [[(x, y) for x in range(columns)] for y in (-1, rows)]

    def pose(self, cell: Cell) -> Array:
        """How a card in this cell would lie."""
        middle, across, along = _mapped(self.to_picture, cell + np.vstack([(0, 0), np.diag(self.symbol)]))
        return np.column_stack([across - middle, along - middle, middle])


def fit_grid(cards: Sequence[Candidate], drawn: bool) -> CardGrid | None:
    """The grid in which nearly all the cards lie, if it has two rows and two columns at least."""
    if len(cards) < 4:
        return None
    centers = np.array([each.center for each in cards])
    axes = _common_axes(cards, drawn)
    offsets = np.einsum("iab,ijb->ija", np.linalg.inv(axes), centers - centers[:, None])  # of j, in the units of i
    pitch = np.array([_pitch(offsets[..., 0], offsets[..., 1], 0.6), _pitch(offsets[..., 1], offsets[..., 0], 1.8)])
    cells = _cells((offsets - offsets.transpose(1, 0, 2)) / 2 / pitch)
    places, numbers = list(cells), np.array(list(cells.values()))
    numbers -= numbers.min(0)
    if len(cells) < 0.8 * len(cards) or not numbers.max(0).all() or (numbers.max(0) + 1).prod() > 2 * len(cards):
        return None
    # A short step each way from every card fixes the perspective even where the cards are few.
    steps = np.array([[0, 0], [0.2, 0], [0, 0.2]])
    in_cells = (numbers[:, None] + steps).reshape(-1, 2)
    in_pixels = (centers[places, None] + np.einsum("iab,sb->isa", axes[places], steps * pitch)).reshape(-1, 2)
    if drawn:
        to_picture = np.vstack([cv2.estimateAffine2D(in_cells, in_pixels, method=cv2.LMEDS)[0], (0, 0, 1)])
    else:
        to_picture = cv2.findHomography(in_cells, in_pixels)[0]
    if to_picture is None or np.abs(_mapped(np.linalg.inv(to_picture), centers[places]) - numbers).max() > _MOST_STRAY:
        return None
    by_cell = {(int(x), int(y)): cards[place] for place, (x, y) in zip(places, numbers, strict=True)}
    return CardGrid(by_cell, to_picture, 1 / pitch, np.median([each.extent for each in cards], axis=0))


def _common_axes(cards: Sequence[Candidate], drawn: bool) -> Array:
    """The axes of each card's pose, all pointing the same way. A card that lies askew takes the usual ones."""
    axes = np.array([each.pose[:, :2] for each in cards])
    directions = axes / np.linalg.norm(axes, axis=1, keepdims=True)
    cosines = np.einsum("iab,jab->ijb", directions, directions)
    agreement = cosines[np.abs(cosines).sum((1, 2)).argmax()]
    axes *= np.sign(agreement)[:, None]
    straight = np.abs(agreement[:, 0]) > 0.9
    axes[slice(None) if drawn else ~straight] = np.median(axes[straight], axis=0)
    return axes


def _pitch(ahead: Array, aside: Array, slack: float) -> float:
    """The usual step from a card to the next in line. It is infinite if no two are in line."""
    steps = np.where((np.abs(aside) < slack) & (np.abs(ahead) > 0.6 / slack), np.abs(ahead), np.inf).min(1)
    return float(np.median(steps[steps <= 1.4 * np.sort(steps)[1]]))


def _cells(steps: Array) -> dict[int, Cell]:
    """The cell of each card that has one, given how many cells each card lies from each other."""
    lengths = np.linalg.norm(steps, axis=-1)
    costs = lengths + 4 * np.abs(steps - steps.round()).max(-1)
    costs[np.abs(steps - steps.round()).max(-1) > _MOST_STRAY] = np.inf
    cells = {int(np.minimum(costs, 4).sum(1).argmin()): (0, 0)}
    while True:
        costs[:, list(cells)] = np.inf
        placed = list(cells)
        index, new = np.unravel_index(costs[placed].argmin(), (len(placed), len(costs)))
        if costs[placed[index], new] > 3.5:
            return cells
        x, y = np.add(cells[placed[index]], steps[placed[index], new].round()).astype(int).tolist()
        if (x, y) in cells.values():
            costs[:, new] = np.inf
        else:
            cells[int(new)] = x, y


def _mapped(perspective: Array, points: Array) -> Array:
    mapped: Array = cv2.perspectiveTransform(points[None].astype(float), perspective)[0]
    return mapped


class GridView:
    """The grid and what is around it, seen from straight above."""

    def __init__(self, picture: Pyramid, grid: CardGrid) -> None:
        self._grid = grid
        start = 0.5 / _CELL - 0.5 - _RIM
        to_picture = grid.to_picture @ [[1 / _CELL, 0, start], [0, 1 / _CELL, start], [0, 0, 1]]
        view = picture.plan(to_picture, (grid.shape + 2 * _RIM) * _CELL)
        self._colors, self._shown = view[..., :3].astype(np.int16), view[..., 3] == 255
        self._card = np.minimum(grid.extent * grid.symbol, 0.84)  # in cells, with room for the table between

    def taken_cells(self, drawn: bool) -> list[Cell]:
        """The cells without a card in which something lies.

        Beside the board, only a whole row or column of things counts, and only with paper that shows, because the
        draw pile, the box or a button can lie there.
        """
        grid = self._grid
        cells = [*grid.cards, *grid.gaps]
        table = self._colors[self._around(cells, 1.7) & ~self._around(cells, 1.12 * self._card)]
        beyond = self._colors[self._around(cells, 2) & ~self._around(cells, 1.3)]
        taken = [cell for cell in grid.gaps if self._unlike(cell, table, 0.01) > 0.35 or self._has_margin(cell, beyond)]
        for line in grid.next_lines:
            if self._shows_things(line) or (drawn and self._shows_edges(line) and not self._is_bare(line)):
                taken += line
        return taken

    def _is_bare(self, line: list[Cell]) -> bool:
        """Whether the cells have one color throughout, as an app's empty places do."""
        return _is_one_color(self._colors[self._around(line, 0.85 * self._card)])

    def _shows_things(self, line: list[Cell]) -> bool:
        """Whether each cell has a thing of its own in it, or the margin of a card around one of the table's color."""
        cells = [*self._grid.cards, *self._grid.gaps, *line]
        table = self._colors[self._around(line, 1.7) & ~self._around(cells, 1.12 * self._card)]
        beyond = self._colors[self._around(line, 2) & ~self._around(cells, 1.3)]
        taken = all(self._unlike(cell, table, 0.04) > 0.45 or self._has_margin(cell, beyond) for cell in line)
        return taken and any(_share_of_paper(self._face(cell), self._paper_near(cell)) > 0.03 for cell in line)

    def _has_margin(self, cell: Cell, table: Array) -> bool:
        """Whether a cell that is wholly in the picture shows some paper, and clearly more than the table does."""
        face, paper = self._face(cell), self._paper_near(cell)
        is_whole = len(face) > self._card.prod() * _CELL**2
        return bool(is_whole and 0.04 + 2.5 * _share_of_paper(table, paper) < _share_of_paper(face, paper) < 0.5)

    def _face(self, cell: Cell) -> Array:
        colors: Array = self._colors[self._around([cell], 1.1 * self._card)]
        return colors

    def _shows_edges(self, line: list[Cell]) -> bool:
        """Whether the near side of each cell is drawn as the same side of the board's cards is, as under a panel."""
        across = int(line[0][0] != line[-1][0])  # the axis on which the line lies beside the board
        start = int((0.5 - self._card[across] / 2) * _CELL)

        def edges(cell: Cell) -> Array:
            """The first few lines of pixels, counted from the board's side."""
            left, top = np.add(cell, _RIM) * _CELL
            tile = self._colors[top : top + _CELL, left : left + _CELL].swapaxes(0, 1 - across)
            lines: Array = tile[:: 1 if line[0][across] > 0 else -1][start : start + 4]
            return lines

        usual = np.median([edges(cell) for cell in self._grid.cards], axis=0)
        contrasts = np.abs(usual - np.median(usual, axis=1, keepdims=True)).mean((1, 2))
        differences = np.median([np.abs(edges(cell) - usual).mean((1, 2)) for cell in line], axis=0)
        return bool(((contrasts > 0.7) & (differences < 0.7 * contrasts)).any())

    def is_blank(self, cell: Cell) -> bool:
        """Whether the middle of a cell is all one color, or lies outside the picture."""
        return _is_one_color(self._colors[self._around([cell], 0.6 * self._card)])

    def _around(self, cells: Sequence[Cell], size: Array | float) -> Array:
        """Marks the pixels in a box of this size, in cells, around the middle of each cell."""
        marks = np.zeros(self._shown.shape, bool)
        for middle in np.add(cells, _RIM + 0.5):
            (left, top), (right, bottom) = (
                (np.array([middle - size / 2, middle + size / 2]) * _CELL).round().astype(int)
            )
            marks[top:bottom, left:right] = True
        marks &= self._shown
        return marks

    def _unlike(self, cell: Cell, table: Array, least: float) -> float:
        """The share of a cell whose color makes up less than the `least` share of the table."""
        colors = self._colors[self._around([cell], 0.85 * self._card)][::2]
        if len(colors) < 15 or not len(table):
            return 0
        like = np.abs(colors[:, None] - table[:: 1 + len(table) // 300]).max(-1) < _SAME_COLOR
        return float(np.mean(like.mean(1) < least))

    def _paper_near(self, cell: Cell) -> Array:
        nearest = min(self._grid.cards, key=lambda other: np.hypot(*np.subtract(other, cell)))
        face = self._around([nearest], 0.95 * self._card)
        margin = face & ~self._around([nearest], 0.7 * self._card)
        paper: Array = np.median(self._colors[margin if margin.any() else self._shown], axis=0)
        return paper


def _is_one_color(colors: Array) -> bool:
    return not len(colors) or bool(colors.std(0).max() < 3)


def _share_of_paper(colors: Array, paper: Array) -> float:
    """The share of these colors that are the paper's, in a little more or less light."""
    ratios = (colors + 20) / (paper + 20)
    return np.count_nonzero((np.abs(ratios.mean(1) - 1) < 0.25) & (np.ptp(ratios, axis=1) < 0.12)) / max(1, len(colors))
