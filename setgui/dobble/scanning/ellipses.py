"""Ellipses in a picture: guessed from curved edges, then fitted to the edge all round.

An ellipse is the 2 x 3 matrix that takes the unit circle to it, in pixels.
"""

from functools import cached_property
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

SMALLEST_RADIUS = 22  # pixels
FLATTEST = 0.42  # the short axis over the long one

_CHORD = 7  # pixels along an edge, over which its direction is measured
_CORNER = 0.5  # radians between two chords
_RAYS = 120
_TRIALS = 240
_ANGLES = np.linspace(0, 2 * np.pi, _RAYS, endpoint=False)
_CIRCLE = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)
# A small change to an ellipse moves its edge, along each ray, by a sum of these five waves.
_WAVES = np.column_stack([np.ones(_RAYS), _CIRCLE, np.cos(2 * _ANGLES), np.sin(2 * _ANGLES)])
_DRAWS = np.modf(np.arange(1, _TRIALS + 1)[:, None] * np.sqrt([2, 3, 5, 7, 11]))[0]  # evenly spread from 0 to 1


class Arc(NamedTuple):
    points: Array
    turn: float  # radians, from its start to its end


class Fit(NamedTuple):
    ellipse: Array
    support: float  # the share of its visible outline along which there is an edge
    visible: float  # the share of its outline that is in the picture


def ellipse_of(x: float, y: float, first: float, second: float, degrees: float = 0) -> Array:
    """From its center, its two radii and the direction of the first."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    turn = np.array([[cos, -sin], [sin, cos]])
    return np.column_stack([turn @ np.diag([first, second]) @ turn.T, [x, y]])


def radius(ellipse: Array) -> float:
    """Of the circle with the same area."""
    return float(np.sqrt(abs(ellipse[0, 0] * ellipse[1, 1] - ellipse[0, 1] * ellipse[1, 0])))


def reach(ellipse: Array, points: Array) -> Array:
    """How far a point, or each of several, is from the center, where the outline is at 1."""
    (a, b, x), (c, d, y) = ellipse.tolist()
    across, down = points[..., 0] - x, points[..., 1] - y
    return np.hypot(d * across - b * down, a * down - c * across) / abs(a * d - b * c)  # type: ignore[no-any-return]


class Edges:
    """The edges of a picture, down to the faint one between a white card and a white table."""

    def __init__(self, rgb: Array) -> None:
        levels = cv2.LUT(rgb, np.log(np.arange(256, dtype=np.float32) + 30))  # so that dim light weakens no edge
        self._levels = cv2.GaussianBlur(levels, (0, 0), 1.2)
        self._height, self._width = rgb.shape[:2]

    @cached_property
    def _slopes(self) -> tuple[Array, Array]:
        across, down = (cv2.Sobel(self._levels, cv2.CV_32F, *order, scale=250) for order in ((1, 0), (0, 1)))
        return across.astype(np.int16), down.astype(np.int16)

    @cached_property
    def _lines(self) -> list[Array]:
        """All edges, and the strong ones alone, which a table's grain does not break up."""
        return [cv2.Canny(*self._slopes, low, 2 * low, L2gradient=True) for low in (7, 50)]

    def arcs(self) -> list[Arc]:
        """The smooth and bent stretches of edge, with the longest first."""
        arcs = [arc for lines in self._lines for arc in _arcs(lines)]
        return sorted(arcs, key=lambda arc: -len(arc.points) * min(arc.turn, 3))

    def circles(self, size: float, count: int) -> list[Array]:
        """The circles of this radius that most edge lies along, however broken up it is."""
        y, x = np.nonzero(self._lines[0])
        slopes = self._slopes[0][y, x] + 1j * self._slopes[1][y, x]
        slope = slopes[np.arange(len(x)), abs(slopes).argmax(axis=1)]
        step = size * slope / (abs(slope) + 1e-6)
        centers = np.concatenate([x + 1j * y + step, x + 1j * y - step])
        cell = size / 16
        shape = int(self._height / cell) + 1, int(self._width / cell) + 1
        counts = np.histogram2d(centers.imag / cell, centers.real / cell, shape, ((0, shape[0]), (0, shape[1])))[0]
        votes = cv2.blur(counts, (2, 2)) - cv2.blur(counts, (9, 9))
        rows, columns = np.nonzero((votes == cv2.dilate(votes, np.ones((9, 9), np.uint8))) & (votes > 0.1 * size))
        best = np.argsort(-votes[rows, columns])[:count]
        return [ellipse_of(columns[place] * cell, rows[place] * cell, size, size) for place in best]

    def guess(self, arc: Arc) -> Array | None:
        """The circle that an arc follows, or else the ellipse."""
        middle = arc.points.mean(axis=0)
        around = (arc.points - middle).astype(float)
        terms = np.column_stack([2 * around, np.ones(len(around))])
        x, y, rest = np.linalg.lstsq(terms, (around**2).sum(axis=1), rcond=None)[0]
        size = np.sqrt(rest + x * x + y * y)
        error = np.std(np.hypot(around[:, 0] - x, around[:, 1] - y))
        if arc.turn > 2 and error > 0.6:
            ellipse = _fitted(arc.points)
        elif error < 0.8 + 0.01 * size:
            ellipse = ellipse_of(middle[0] + x, middle[1] + y, size, size)
        else:
            return None
        return ellipse if self._is_possible(ellipse) else None

    def fit(self, guess: Array, bands: tuple[float, ...] = (0.22, 0.08)) -> Fit | None:
        """The ellipse near a guess that follows most edge. Each band is how far a step may move it, in radii."""
        fit = Fit(guess, 0, 0)
        for band in bands:
            better = self._step(fit.ellipse, band)
            if better is None or not self._is_possible(better.ellipse):
                return None
            fit = better
        return fit

    def _is_possible(self, ellipse: Array) -> bool:
        if not np.isfinite(ellipse).all():
            return False
        long, short = np.linalg.svd(ellipse[:, :2], compute_uv=False)
        x, y = ellipse[:, 2]
        inside = -0.2 * long < x < self._width + 0.2 * long and -0.2 * long < y < self._height + 0.2 * long
        return bool(inside and max(SMALLEST_RADIUS, FLATTEST * long) <= short <= 0.75 * min(self._width, self._height))

    def _step(self, ellipse: Array, band: float) -> Fit | None:
        size = radius(ellipse)
        pitch = max(1, size / 160) / size
        half = max(5, round(band / pitch))
        scales = 1 + pitch * np.arange(-half, half + 1)
        rays = _CIRCLE @ ellipse[:, :2].T
        edge, seen = self._edges_across(ellipse[:, 2] + rays[:, None] * scales[:, None], rays)
        with_edge = np.flatnonzero(edge.any(axis=1))
        if len(with_edge) < 15:
            return None
        near = cv2.dilate(edge, np.ones((1, 3), np.uint8))
        worth = near + 0.3 * edge
        moves = np.vstack([np.zeros(5), _trial_moves(edge, with_edge, half)])
        places = np.clip(np.rint(moves @ _WAVES.T).astype(int) + half, 0, 2 * half)
        rows = np.arange(_RAYS)
        oval = np.hypot(moves[:, 3], moves[:, 4]) * pitch
        place = places[(worth[rows, places].sum(axis=1) - 40 * oval).argmax()]
        for _ in range(2):
            close = edge * (abs(np.arange(2 * half + 1) - place[:, None]) <= 2)
            on = close.any(axis=1)
            if on.sum() < 15:
                return None
            stiffness = np.diag([1e-3, 1e-3, 1e-3, 0.05, 0.05])  # a short arc says little about how oval it is
            waves = _WAVES[on]
            move = np.linalg.solve(waves.T @ waves + stiffness, waves.T @ (close.argmax(axis=1)[on] - half))
            place = np.clip(np.rint(_WAVES @ move).astype(int) + half, 0, 2 * half)
        outline = ellipse[:, 2] + rays * (1 + pitch * (_WAVES @ move))[:, None]
        visible = seen[rows, place]
        support = (near[rows, place] > 0)[visible].sum() / max(visible.sum(), 1)
        return Fit(_fitted(outline), float(support), float(visible.mean()))

    def _edges_across(self, points: Array, rays: Array) -> tuple[Array, Array]:
        """For points along rays: the strength, up to 1, of an edge that crosses the ray there, and if it is in view."""
        points = points.astype(np.float32)
        along = np.roll(rays, -1, axis=0) - np.roll(rays, 1, axis=0)
        along = (along / np.linalg.norm(along, axis=1, keepdims=True) * 2).astype(np.float32)[:, None]
        before, here, after = (
            cv2.remap(self._levels, points + shift * along, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
            for shift in (-1, 0, 1)
        )
        outward = np.linalg.norm(np.gradient(before + here + after, axis=1), axis=2) / 3
        sideways = np.linalg.norm(after - before, axis=2) / 4
        seen = np.asarray(((points >= 1) & (points < (self._width - 2, self._height - 2))).all(axis=2))
        peak = outward >= cv2.dilate(outward, np.ones((1, 3), np.uint8))
        peak[:, [0, -1]] = False
        edge = peak & seen & (outward > 0.0035) & (outward > 2.5 * sideways)
        return (edge * outward / (outward + 0.006)).astype(np.float32), seen


def _trial_moves(edge: Array, with_edge: Array, half: int) -> Array:
    """Changes that take the ellipse through five edge points, and others that keep its shape and go through three."""
    ranked = np.argsort(-edge[with_edge], axis=1)
    choices = np.minimum((edge[with_edge] > 0).sum(axis=1), 3)
    moves = []
    for count in (5, 3):
        spread = (np.arange(count) + _DRAWS[:, :count] * 0.8) / count + _DRAWS[::-1, :1]
        picked = (spread % 1 * len(with_edge)).astype(int)
        offsets = ranked[picked, (_DRAWS[::-1, -count:] ** 2 * choices[picked]).astype(int)] - half
        waves = _WAVES[with_edge[picked], :count] + 1e-4 * np.eye(count)
        moves.append(np.pad(np.linalg.solve(waves, offsets[..., None])[..., 0], ((0, 0), (0, 5 - count))))
    every = np.vstack(moves)
    return every[abs(every @ _WAVES.T).max(axis=1) <= 1.5 * half]  # type: ignore[no-any-return]


def _arcs(edges: Array) -> list[Arc]:
    """The stretches between corners that are long and bent."""
    chains, _ = cv2.findContours(edges, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    chains = [chain for chain in chains if len(chain) >= 70]
    if not chains:
        return []
    points = np.concatenate(chains)[:, 0].astype(np.float32)
    line = points[:, 0] + 1j * points[:, 1]
    bend = np.angle((np.roll(line, -_CHORD) - line) * np.conj(line - np.roll(line, _CHORD)))
    smooth = (abs(bend) < _CORNER) & (abs(np.roll(line, -1) - line) < 2)
    smooth &= abs(np.roll(line, -_CHORD) - np.roll(line, _CHORD)) > 1.5 * _CHORD
    starts, ends = np.flatnonzero(np.diff(smooth, prepend=False, append=False)).reshape(-1, 2).T
    turned = np.concatenate([[0], np.cumsum(bend)]) / _CHORD
    turns = abs(turned[ends] - turned[starts])
    kept = (ends - starts >= 36) & (turns > 0.45)
    return [Arc(points[a:b], float(turn)) for a, b, turn in zip(starts[kept], ends[kept], turns[kept], strict=True)]


def _fitted(points: Array) -> Array:
    (x, y), (first, second), degrees = cv2.fitEllipseDirect(points.astype(np.float32))
    return ellipse_of(x, y, first / 2, second / 2, degrees)
