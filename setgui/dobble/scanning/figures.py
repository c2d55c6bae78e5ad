"""Where a card lies in a picture: its shape, and the perspective in which it is seen.

Each shape has a unit form around the origin: a circle of radius 1, a square from -1 to 1, and a hexagon with corners at
1 and -1 on the x axis. A figure is that form with the 3 x 3 matrix that takes it to pixels.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from setgui.dobble.making.paper import Shape
from setgui.dobble.scanning.scan import Outline

Array = NDArray[Any]

RIM = 0.965  # of the way from a card's center to its edge: beyond it lie the cut and its shadow
OUTLINE_POINTS = 120

_SIXTHS = np.pi * np.arange(6) / 3
CORNERS: dict[Shape, Array] = {
    "square": np.array([[1.0, 1], [-1, 1], [-1, -1], [1, -1]]),
    "hexagon": np.column_stack([np.cos(_SIXTHS), np.sin(_SIXTHS)]),
}


@dataclass(frozen=True, eq=False)
class Figure:
    shape: Shape
    matrix: Array

    @cached_property
    def center(self) -> Array:
        return np.asarray(self.matrix[:2, 2] / self.matrix[2, 2])

    @cached_property
    def axes(self) -> Array:
        """The 2 x 2 matrix that the perspective comes to near the center."""
        return np.asarray((self.matrix[:2, :2] - np.outer(self.center, self.matrix[2, :2])) / self.matrix[2, 2])

    @cached_property
    def radius(self) -> float:
        """The pixels that a length of 1 in the unit form takes, on average."""
        (a, b), (c, d) = self.axes.tolist()
        return float(np.sqrt(abs(a * d - b * c)))

    @cached_property
    def _inverse(self) -> Array:
        return np.linalg.inv(self.matrix)

    def to_picture(self, points: Array) -> Array:
        return _transformed(self.matrix, points)

    def reach(self, points: Array) -> Array:
        """How far a point, or each of several, is from the center, where the outline is at 1."""
        return _reach(self.shape, _transformed(self._inverse, points))

    def outline(self, reach: float = 1) -> Array:
        """Points all round, at this share of the way from the center to the edge."""
        return self.to_picture(reach * unit_outline(self.shape))

    def moved_to(self, point: Array) -> "Figure":
        """The figure that the card would have elsewhere on its table, as far as its perspective tells."""
        x, y = _transformed(self._inverse, point)
        moved = Figure(self.shape, self.matrix @ [[1, 0, x], [0, 1, y], [0, 0, 1]])
        return moved if 0.6 < moved.radius / self.radius < 1.6 else figure_at(point, self.axes, self.shape)

    def enlarged(self, scale: float) -> "Figure":
        """The same figure in a picture that is `scale` times as large."""
        shift = (scale - 1) / 2
        return Figure(self.shape, np.array([[scale, 0, shift], [0, scale, shift], [0, 0, 1]]) @ self.matrix)

    def stored(self) -> Outline:
        turn, radii, _ = np.linalg.svd(self.axes)
        degrees = np.degrees(np.arctan2(turn[1, 0], turn[0, 0]))
        x, y, first, second, degrees = (round(float(value), 1) for value in (*self.center, *radii, degrees))
        corners = self.to_picture(CORNERS[self.shape]).round(1).tolist() if self.shape in CORNERS else []
        return Outline(x, y, first, second, degrees, tuple(map(tuple, corners)))


def figure_at(center: Array, axes: Array, shape: Shape = "round") -> Figure:
    return Figure(shape, np.vstack([np.column_stack([axes, center]), [0, 0, 1]]))


def figure_like(cards: Sequence[Figure], center: Array) -> Figure:
    """The ellipse that a round card would make there, going by the size and slant of the nearest of these cards."""
    nearest = min(cards, key=lambda card: float(np.linalg.norm(card.center - center)))
    turn, radii, _ = np.linalg.svd(nearest.moved_to(center).axes)
    return figure_at(center, turn @ np.diag(radii) @ turn.T)


def ellipse(x: float, y: float, first: float, second: float, degrees: float = 0) -> Figure:
    """From its center, its two radii and the direction of the first."""
    turn = rotation(np.radians(degrees))
    return figure_at(np.array([x, y]), turn @ np.diag([first, second]) @ turn.T)


def ellipse_through(points: Array) -> Figure:
    (x, y), (first, second), degrees = cv2.fitEllipseDirect(points.astype(np.float32))
    return ellipse(x, y, first / 2, second / 2, degrees)


def polygon(corners: Array) -> Figure | None:
    """The square or the hexagon nearest to these corners, which go round in either direction."""
    shape: Shape = "square" if len(corners) == 4 else "hexagon"
    corners = corners.astype(np.float32)
    if not cv2.isContourConvex(corners):
        return None
    if cv2.contourArea(corners, oriented=True) < 0:  # or the card would be mirrored
        corners = corners[::-1]
    matrix = cv2.findHomography(CORNERS[shape], corners)[0]
    return None if matrix is None else Figure(shape, matrix)


def figure_of(outline: Outline) -> Figure:
    with_corners = polygon(np.array(outline.corners)) if outline.corners else None
    return with_corners or ellipse(outline.x, outline.y, outline.first, outline.second, outline.degrees)


def rotation(radians: float) -> Array:
    return np.array([[np.cos(radians), -np.sin(radians)], [np.sin(radians), np.cos(radians)]])


@cache
def unit_outline(shape: Shape) -> Array:
    angles = np.linspace(0, 2 * np.pi, OUTLINE_POINTS, endpoint=False)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    return np.asarray(circle / _reach(shape, circle)[:, None])


@lru_cache(maxsize=4)
def unit_grid(side: int) -> Array:
    """Where each pixel of a card's picture is in the unit form."""
    steps = (np.arange(side, dtype=np.float32) + 0.5) / side * 2 - 1
    return np.stack(np.meshgrid(steps, steps), axis=2)


@lru_cache(maxsize=8)
def distances(side: int, shape: Shape) -> Array:
    """Of each pixel of a card's picture from its center, where the card's edge is at 1."""
    return _reach(shape, unit_grid(side))


def _reach(shape: Shape, points: Array) -> Array:
    x, y = abs(points[..., 0]), abs(points[..., 1])
    if shape == "square":
        return np.asarray(np.maximum(np.maximum(x, y), (x + y) / 1.93))  # its corners are rounded
    if shape == "hexagon":
        return np.asarray(np.maximum(y * 2 / 3**0.5, x + y / 3**0.5))
    return np.asarray(np.hypot(x, y))


def _transformed(matrix: Array, points: Array) -> Array:
    rows = np.asarray(points, float).reshape(-1, 1, 2)
    return cv2.perspectiveTransform(rows, matrix).reshape(points.shape) if len(rows) else points
