"""The signs, in a picture's pixels, that tell a Dobble card from other things of its shape."""

import cv2
import numpy as np

from setgui.dobble.scanning.figures import Array, Figure, distances, figure_at, unit_grid
from setgui.dobble.scanning.lighting import PAPER_SIDE, Paper, straightened

_SQUARE_ENOUGH = 0.8  # the short side over the long one


def has_marks(rgb: Array, figure: Figure) -> bool:
    """A quick look, which spares fitting the curves in a table's grain: some of it is bright and even, and some not."""
    levels = np.sort(colors_at(rgb, figure.to_picture(0.68 * unit_grid(20).reshape(-1, 2))).min(axis=1))
    if len(levels) < 40:
        return False
    dark, middle, bright = (float(levels[int(share * len(levels))]) for share in (0.03, 0.75, 0.92))
    return dark < 0.8 * middle and middle > max(0.55 * bright, 25)


def has_even_margin(rgb: Array, figure: Figure) -> bool:
    """Another quick look, which spares measuring the light on a patch of cork or cloth."""
    levels = colors_at(rgb, figure.outline(0.92))[:, 1].astype(float) + 20
    return len(levels) > 15 and bool(np.median(abs(np.diff(levels)) / levels[1:]) < 0.04)


def is_printed_paper(rgb: Array, figure: Figure, paper: Paper, margin: float, is_part: bool = False) -> bool:
    """`margin` is the least share of its margin that must be bare. A part of a card may show just one mark."""
    seen, bare, distance = paper.seen, paper.bare, distances(PAPER_SIDE, figure.shape)
    if seen.mean() < (0.06 if is_part else 0.25) or bare[seen].mean() < 0.28:
        return False
    rings = [seen & (abs(distance - middle) < 0.025) for middle in (0.93, 0.88)]  # some editions print a border
    if max(bare[ring].sum() / max(ring.sum(), 1) for ring in rings) < margin:
        return False
    marks = mark_sizes(rgb, figure, paper)
    return bool(len(marks) >= (1 if is_part else 2) and marks.sum() > 0.02 * seen.sum())


def mark_sizes(rgb: Array, figure: Figure, paper: Paper) -> Array:
    """In pixels of the picture at which the light is measured."""
    areas = cv2.connectedComponentsWithStats(_ink(rgb, figure, paper))[2][1:, cv2.CC_STAT_AREA]
    return np.asarray(areas[areas >= 10])


def is_oblong(figure: Figure, rgb: Array) -> bool:
    """Whether four corners are those of no square, seen from above or at a slant through a usual lens."""
    if figure.shape != "square":
        return False
    height, width = rgb.shape[:2]
    sides = figure.matrix[:2, :2] - np.outer((width / 2, height / 2), figure.matrix[2, :2])
    depths = [lens * max(width, height) * figure.matrix[2, :2] for lens in (0, 0.8, 1.1, 1.5)]
    lengths = [np.linalg.norm(np.vstack([sides, depth]), axis=0) for depth in depths]
    return all(each.min() < _SQUARE_ENOUGH * each.max() for each in lengths)


def repeats_one_mark(rgb: Array, figure: Figure, paper: Paper) -> bool:
    """As a card of Set does."""
    contours, _ = cv2.findContours(_ink(rgb, figure, paper), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    areas = [area for each in contours if (area := cv2.contourArea(cv2.convexHull(each))) > 30]
    return len(areas) <= 3 and min(areas, default=1) > 0.85 * max(areas, default=0) > 0


def shapes_around_ink(ink: Array) -> list[Figure]:
    """The cards that could fill a picture with this ink, with the likeliest first."""
    height, width = ink.shape
    center, axes = np.array([width - 1, height - 1]) / 2, np.diag([width, height]) / 2
    inked = cv2.resize(ink, (PAPER_SIDE, PAPER_SIDE), interpolation=cv2.INTER_NEAREST)
    in_corners = inked[distances(PAPER_SIDE, "round") > 1.04].mean()
    circle, square = figure_at(center, axes), figure_at(center, axes, "square")
    if in_corners > 0.5:  # a table
        return [circle]
    if 1.13 < width / height < 1.17:  # as a hexagon that lies on a side
        return [figure_at(center, width / 2 * np.eye(2), "hexagon")]
    return [square] if in_corners > 0.02 else [circle, square]


def is_ruled(ink: Array) -> bool:
    """Whether several long, thin lines run across a picture, as in a table or a screenshot."""
    length = ink.shape[1] // 6
    long, thick = (cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((rows, length), np.uint8)) for rows in (1, 7))
    lines = long.astype(bool) & ~cv2.dilate(thick, np.ones((15, length), np.uint8)).astype(bool)
    return int(cv2.connectedComponents(lines.astype(np.uint8))[0]) > 6


def colors_at(rgb: Array, points: Array) -> Array:
    """At those of the points that are in the picture."""
    x, y = points[((points >= 0) & (points < rgb.shape[1::-1])).all(axis=1)].astype(int).T
    return np.asarray(rgb[y, x])


def _ink(rgb: Array, figure: Figure, paper: Paper) -> Array:
    dark = (straightened(rgb, figure, PAPER_SIDE) < 0.75 * paper.light).any(axis=2)
    return (dark & paper.seen & (distances(PAPER_SIDE, figure.shape) < 0.9)).astype(np.uint8)
