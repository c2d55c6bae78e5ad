"""Marks that are on no card that was found. They show where a card is whose edge is faint or hidden."""

from collections.abc import Sequence
from functools import cached_property

import cv2
import numpy as np

from setgui.dobble.scanning.figures import Array, Figure, figure_at, figure_like
from setgui.dobble.scanning.lighting import PAPER_SIDE, Paper, in_view, straightened

_MOST_MARKS = 600
_MOST_PLACES = 16
_REPEATS = 9  # marks of one size and color, from which on they are a cloth's pattern


class Ink:
    """The marks that are darker than the ground around them."""

    def __init__(self, rgb: Array) -> None:
        self._rgb = rgb
        self._marks: dict[frozenset[Figure], tuple[Array, ...]] = {}  # by the cards that they are outside
        self._ground = _ground(rgb)
        self._colors = cv2.divide(rgb, self._ground, scale=255)
        red, green, blue = cv2.split(self._colors)
        darkest = cv2.min(cv2.min(red, green), blue)
        self.strong, self._faint = (darkest < 165).astype(np.uint8), (darkest < 205).astype(np.uint8)

    @cached_property
    def usual_radius(self) -> float:
        """Of the larger marks, or 0 if there are too few to tell."""
        sizes = self._loose(())[3]
        return _usual(sizes) if len(sizes) >= 8 else 0

    def covers_margin(self, figure: Figure) -> bool:
        """As it does that of a symbol, and not that of a card."""
        x, y = np.clip(figure.outline(0.92), 0, np.array(self.strong.shape[::-1]) - 1).astype(int).T
        return bool(self.strong[y, x].mean() > 0.7)

    def lies_outside(self, cards: Sequence[Figure]) -> bool:
        """Whether any mark, or a part of one, is on none of these cards."""
        return len(self._loose(cards, on_paper=0.25)[1]) > 0

    def guesses(self, cards: Sequence[Figure]) -> list[Figure]:
        """A circle of a card's size around each group of three or more loose marks."""
        _, _, centers, sizes = self._loose(cards)
        if len(centers) < 3:
            return []
        typical = _usual(sizes)
        guesses: list[Figure] = []
        for radius in [0] if cards else [3.5 * typical, 5 * typical]:
            tried: list[Figure] = []
            for center in centers[:40]:
                guess, near = _around(center, centers, sizes, _axes_at(center, cards, radius))
                if near.sum() >= 3 and all(other.reach(guess.center) > 0.2 for other in tried):
                    tried.append(guess)
            guesses += tried[:12]
        return guesses

    def places(self, cards: Sequence[Figure]) -> list[tuple[Figure, Paper]]:
        """Circles of a card's size that hold the loose marks, each with paper that shows only its own marks."""
        labels, numbers, centers, sizes = self._loose(cards)
        radius = 4 * _usual(sizes) if len(sizes) else 0
        places: list[tuple[Figure, Paper]] = []
        while len(centers) and len(places) < _MOST_PLACES:
            figure, near = _around(centers[0], centers, sizes, _axes_at(centers[0], cards, radius))
            near &= figure.reach(centers) < 0.85
            if near.any():
                table = np.zeros(labels.max() + 1, np.uint8)
                table[numbers[near]] = 255
                places.append((figure, self._paper_around(table[labels], figure, cards)))
            else:
                near[0] = True
            numbers, centers, sizes = numbers[~near], centers[~near], sizes[~near]
        return places

    def _paper_around(self, marks: Array, figure: Figure, cards: Sequence[Figure]) -> Paper:
        """It reaches a little beyond the marks, since a symbol may have parts that are too pale to be among them."""
        inked = (straightened(marks, figure, PAPER_SIDE) > 0).astype(np.uint8)
        shown = cv2.dilate(inked, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (11, 11))) > 0
        shown &= in_view(self._rgb.shape, figure, cards)
        bare = shown & (inked == 0)
        light = straightened(self._ground, figure, PAPER_SIDE).astype(np.float32) + 1
        if bare.any():  # the ground is the brightest near by, so a little above the paper
            light *= np.median(straightened(self._rgb, figure, PAPER_SIDE)[bare] / light[bare], axis=0) + 1e-3
        return Paper(light, bare, shown)

    def _loose(self, cards: Sequence[Figure], on_paper: float = 0.5) -> tuple[Array, Array, Array, Array]:
        """A picture of numbered marks. Then the number, center and radius of each loose one, with the largest first.

        `on_paper` is the least share of a mark's surroundings that is pale.
        """
        if (key := frozenset(cards)) not in self._marks:
            self._marks[key] = self._marks_outside(cards)
        labels, numbers, centers, sizes, pale = self._marks[key]
        return labels, numbers[pale > on_paper], centers[pale > on_paper], sizes[pale > on_paper]

    def _marks_outside(self, cards: Sequence[Figure]) -> tuple[Array, ...]:
        free = np.ones_like(self.strong)
        for card in cards:
            cv2.fillPoly(free, [card.outline(1.02).round().astype(np.int32)], 0)
        mask, paper = self._faint & free, (1 - self._faint) & free
        if not free[::4, ::4].all():  # what is far darker than the cards is not paper
            paper &= self._ground[..., 1] > 0.45 * np.percentile(self._ground[::4, ::4, 1][free[::4, ::4] == 0], 20)
        _, labels, boxes, centers = cv2.connectedComponentsWithStats(mask)
        sizes, areas = boxes[:, 2:4].max(axis=1) / 2, boxes[:, cv2.CC_STAT_AREA]
        radius = float(np.median([card.radius for card in cards])) if cards else 0
        strong = np.bincount(labels[self.strong & free > 0], minlength=len(areas))
        wanted = (strong > max(25, 0.004 * radius**2)) & (sizes < (0.75 * radius or max(mask.shape) / 5))
        numbers = np.flatnonzero(wanted[1:]) + 1
        numbers = numbers[np.argsort(-areas[numbers])][:_MOST_MARKS]
        colors, pale = np.zeros((len(numbers), 3)), np.zeros(len(numbers))
        for place, number in enumerate(numbers):
            left, top, width, height = boxes[number, :4]
            box = np.s_[max(top - 4, 0) : top + height + 4, max(left - 4, 0) : left + width + 4]
            own = (labels[box] == number).astype(np.uint8)
            around = cv2.dilate(own, np.ones((9, 9), np.uint8)) - cv2.dilate(own, np.ones((5, 5), np.uint8))
            colors[place] = cv2.mean(self._colors[box], own)[:3]
            pale[place] = cv2.mean(paper[box], around)[0]
        as_large = abs(np.log(areas[numbers, None] / areas[numbers])) < 0.3
        repeats = (as_large & (abs(colors[:, None] - colors).max(axis=2, initial=0) < 18)).sum(axis=1)
        numbers = numbers[repeats < _REPEATS]
        return labels, numbers, centers[numbers], sizes[numbers], pale[repeats < _REPEATS]


def _ground(rgb: Array) -> Array:
    """The picture without its marks. A wide patch that is only dimmer, and not colored or dark, is shade and stays."""
    tiny = cv2.resize(rgb, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA) if min(rgb.shape[:2]) > 8 else rgb
    far, near = (
        cv2.morphologyEx(tiny, cv2.MORPH_CLOSE, np.ones((max(tiny.shape) // part | 1,) * 2, np.uint8))
        for part in (8, 18)
    )
    shares = (near + 1.0) / (far + 1.0)
    is_shade = (shares.min(axis=2) > 0.42) & (np.ptp(shares, axis=2) < 0.22)
    return cv2.resize(np.where(is_shade[..., None], near, far), rgb.shape[1::-1])


def _usual(sizes: Array) -> float:
    return float(np.median(sizes[: max(3, len(sizes) // 3)]))


def _axes_at(point: Array, cards: Sequence[Figure], radius: float) -> Array:
    """The size and slant that a card would have there: those of the nearest, or else this radius."""
    return figure_like(cards, point).axes if cards else radius * np.eye(2)


def _around(start: Array, centers: Array, sizes: Array, axes: Array) -> tuple[Figure, Array]:
    """An ellipse that has moved from `start` to the middle of the marks in it, and which those are."""
    figure = figure_at(start, axes)
    for _ in range(4):
        near = figure.reach(centers) < 1
        figure = figure_at(np.average(centers[near], axis=0, weights=sizes[near]), axes) if near.any() else figure
    return figure, near
