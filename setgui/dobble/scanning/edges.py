"""The edges in a picture: the outlines that they suggest, and an outline fitted to them all round."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from setgui.dobble.scanning.figures import (
    CORNERS,
    OUTLINE_POINTS,
    Array,
    Figure,
    ellipse,
    ellipse_through,
    figure_at,
    polygon,
    unit_outline,
)

_SMALLEST_RADIUS = 22  # pixels
_FLATTEST = 0.36  # the short axis over the long one
_CHORD = 7  # pixels along an edge, over which its direction is measured
_CORNER = 0.5  # radians between two chords
_TRIALS = 240
_CIRCLE = unit_outline("round")
_ANGLES = np.arctan2(_CIRCLE[:, 1], _CIRCLE[:, 0])
# A small change to an ellipse moves its edge, along each ray, by a sum of these five waves.
_WAVES = np.column_stack([np.ones(OUTLINE_POINTS), _CIRCLE, np.cos(2 * _ANGLES), np.sin(2 * _ANGLES)])
_DRAWS = np.modf(np.arange(1, _TRIALS + 1)[:, None] * np.sqrt([2, 3, 5, 7, 11]))[0]  # evenly spread from 0 to 1
_THREE = np.ones((1, 3), np.uint8)


@dataclass(frozen=True)
class Arc:
    points: Array
    turn: float  # radians, from its start to its end


@dataclass(frozen=True, eq=False)
class Fit:
    figure: Figure
    on_edge: Array  # for each point of its outline, whether an edge runs along there
    astray: Array  # or else a strong one just inside, where a card has its bare margin
    in_view: Array  # and whether it is in the picture

    def support(self, where: Array | bool = True) -> float:
        """The share of its outline in view, or of a part of that, that follows an edge, less the share that strays."""
        counted = self.in_view & where
        return float((self.on_edge[counted].sum() - self.astray[counted].sum()) / max(counted.sum(), 1))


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

    @cached_property
    def _steepness(self) -> Array:
        across, down = (cv2.convertScaleAbs(slope) for slope in self._slopes)
        red, green, blue = cv2.split(cv2.addWeighted(cv2.max(across, down), 0.6, cv2.add(across, down), 0.4, 0))
        return cv2.max(cv2.max(red, green), blue)

    def borders(self, limit: int) -> list[Array]:
        """Around each surface with slopes under `limit` that is large enough for a card, with the largest first.

        A cloth's pattern does not break these up, as it does the edges.
        """
        even = cv2.morphologyEx((self._steepness < limit).astype(np.uint8), cv2.MORPH_OPEN, np.ones((2, 2), np.uint8))
        contours, _ = cv2.findContours(even, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
        long = (each for each in contours if len(each) > 5 * _SMALLEST_RADIUS)
        large = [each for each in long if -cv2.contourArea(each, oriented=True) > 2 * _SMALLEST_RADIUS**2]
        return sorted(large, key=cv2.contourArea, reverse=True)[:150]

    def surfaces(self, borders: Iterable[Array]) -> Iterator[Figure]:
        """The square, hexagon or ellipse that each border nearly fills."""
        for border in borders:
            hull = cv2.approxPolyDP(cv2.convexHull(border), 0.3, closed=True)
            area = cv2.contourArea(hull)
            if len(hull) < 4 or area > 0.95 * self._width * self._height:
                continue
            guesses = [ellipse_through(hull[:, 0])] if len(hull) > 8 else []
            for count, least in ((4, 0.93), (6, 0.945)):
                corners = cv2.approxPolyN(hull.astype(np.float32), count).reshape(-1, 2) if len(hull) > count else hull
                if len(corners) == count and area > least * cv2.contourArea(corners):
                    guesses = list(filter(None, [polygon(corners.reshape(-1, 2))]))
                    break
            yield from filter(self._is_possible, guesses)

    def arcs(self, borders: Sequence[Array]) -> list[Arc]:
        """The smooth and bent stretches of edge and of these borders, with the longest first."""
        chains = [cv2.findContours(lines, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0] for lines in self._lines]
        arcs = [arc for each in (*chains, borders) for arc in _arcs(each)]
        return sorted(arcs, key=lambda arc: -len(arc.points) * min(arc.turn, 3))

    def ellipses_like(self, model: Figure, count: int) -> list[Figure]:
        """The ellipses of this size and slant that most edge lies along, however broken up it is."""
        y, x = np.nonzero(self._lines[0])
        slopes = self._slopes[0][y, x] + 1j * self._slopes[1][y, x]
        slope = slopes[np.arange(len(x)), abs(slopes).argmax(axis=1)]
        outward = np.column_stack([slope.real, slope.imag]) @ model.axes
        step = outward / (np.hypot(*outward.T)[:, None] + 1e-6) @ model.axes.T
        cell = model.radius / 16
        rows, columns = int(self._height / cell) + 1, int(self._width / cell) + 1
        points = np.column_stack([x, y])
        x, y = np.floor(np.concatenate([points + step, points - step]) / cell).astype(int).T
        inside = (x >= 0) & (x < columns) & (y >= 0) & (y < rows)
        counts = np.bincount((y * columns + x)[inside], minlength=rows * columns).reshape(rows, columns).astype(float)
        votes = cv2.blur(counts, (2, 2)) - cv2.blur(counts, (9, 9))
        y, x = np.nonzero((votes == cv2.dilate(votes, np.ones((7, 7), np.uint8))) & (votes > 0.1 * model.radius))
        return [figure_at(cell * np.array([x[n], y[n]]), model.axes) for n in np.argsort(-votes[y, x])[:count]]

    def guess(self, arc: Arc) -> Figure | None:
        """The circle that an arc follows, or else the ellipse."""
        middle = arc.points.mean(axis=0)
        around = (arc.points - middle).astype(float)
        terms = np.column_stack([2 * around, np.ones(len(around))])
        x, y, rest = np.linalg.lstsq(terms, (around**2).sum(axis=1), rcond=None)[0]
        size = np.sqrt(rest + x * x + y * y)
        error = np.std(np.hypot(around[:, 0] - x, around[:, 1] - y))
        if arc.turn > 2 and error > 0.6:
            guess = ellipse_through(arc.points)
        elif error < 0.8 + 0.01 * size:
            guess = ellipse(middle[0] + x, middle[1] + y, size, size)
        else:
            return None
        return guess if self._is_possible(guess) else None

    def fit(self, guess: Figure, bands: Sequence[float] = (0.22, 0.08)) -> Fit | None:
        """The figure near a guess that follows most edge. Each band is how far a step may move it, in radii."""
        for band in bands:
            better = (self._better_ellipse if guess.shape == "round" else self._better_polygon)(guess, band)
            if better is None or not self._is_possible(better):
                return None
            guess = better
        return self.measured(guess)

    def measured(self, figure: Figure) -> Fit:
        """The figure as it is, with how much of it follows an edge."""
        edge, seen, _, half = self._edges_near(figure, 0.07)
        on_edge = edge[:, half - 1 : half + 2].max(axis=1) > 0
        return Fit(figure, on_edge, ~on_edge & (edge[:, :half].max(axis=1) > 0.8), seen[:, half])

    def _is_possible(self, figure: Figure) -> bool:
        if not np.isfinite(figure.matrix).all() or abs(figure.matrix[2, :2]).sum() > 0.45 * abs(figure.matrix[2, 2]):
            return False
        long, short = np.linalg.svd(figure.axes, compute_uv=False)
        x, y = figure.center
        inside = -0.2 * long < x < self._width + 0.2 * long and -0.2 * long < y < self._height + 0.2 * long
        sized = max(_SMALLEST_RADIUS, _FLATTEST * long) <= short <= 0.75 * min(self._width, self._height)
        return bool(inside and sized)

    def _better_ellipse(self, figure: Figure, band: float) -> Figure | None:
        edge, _, pitch, half = self._edges_near(figure, band)
        with_edge = np.flatnonzero(edge.any(axis=1))
        if len(with_edge) < 15:
            return None
        worth = cv2.dilate(edge, _THREE) + 0.3 * edge
        moves = np.vstack([np.zeros(5), _trial_moves(edge, with_edge, half)])
        places = np.clip(np.rint(moves @ _WAVES.T).astype(int) + half, 0, 2 * half)
        oval = np.hypot(moves[:, 3], moves[:, 4]) * pitch
        place = places[(worth[np.arange(OUTLINE_POINTS), places].sum(axis=1) - 40 * oval).argmax()]
        for _ in range(2):
            close = edge * (abs(np.arange(2 * half + 1) - place[:, None]) <= 2)
            on = close.any(axis=1)
            if on.sum() < 15:
                return None
            stiffness = np.diag([1e-3, 1e-3, 1e-3, 0.05, 0.05])  # a short arc says little about how oval it is
            waves = _WAVES[on]
            move = np.linalg.solve(waves.T @ waves + stiffness, waves.T @ (close.argmax(axis=1)[on] - half))
            place = np.clip(np.rint(_WAVES @ move).astype(int) + half, 0, 2 * half)
        return ellipse_through(figure.to_picture(_CIRCLE * (1 + pitch * (_WAVES @ move))[:, None]))

    def _better_polygon(self, figure: Figure, band: float) -> Figure | None:
        """Moves both ends of each side to where the side follows most edge."""
        corners = CORNERS[figure.shape]
        pitch, half = _steps(figure, band)
        offsets, along = np.arange(-half, half + 1), np.linspace(0.08, 0.92, 24)
        ends = np.stack(np.meshgrid(offsets, offsets), axis=2).reshape(-1, 2)
        places = np.rint(ends @ [1 - along, along]).astype(int) + half
        sides = []
        for start, end in zip(corners, np.roll(corners, -1, axis=0), strict=True):
            outward = (start + end) / np.linalg.norm(start + end) * pitch
            points = (start + along[:, None] * (end - start))[:, None] + offsets[:, None] * outward
            edge, _ = self._edges_across(figure.to_picture(points))
            worth = (cv2.dilate(edge, _THREE) + 0.3 * edge)[np.arange(len(along)), places].sum(axis=1)
            first, last = ends[(worth - 4 * pitch * abs(ends).sum(axis=1)).argmax()]
            sides.append(np.cross([*(start + first * outward), 1], [*(end + last * outward), 1]))
        crossings = np.cross(np.roll(sides, 1, axis=0), sides)
        return polygon(figure.to_picture(crossings[:, :2] / crossings[:, 2:]))

    def _edges_near(self, figure: Figure, band: float) -> tuple[Array, Array, float, int]:
        """`_edges_across` its outline, and the `_steps` at which they were looked for."""
        pitch, half = _steps(figure, band)
        scales = 1 + pitch * np.arange(-half, half + 1)
        points = figure.to_picture(unit_outline(figure.shape)[:, None] * scales[:, None])
        return *self._edges_across(points), pitch, half

    def _edges_across(self, points: Array) -> tuple[Array, Array]:
        """For rows of points that cross a line: the strength, up to 1, of an edge along it, and if they are in view."""
        points = points.astype(np.float32)
        along = np.gradient(points[:, points.shape[1] // 2], axis=0)
        along = (along / np.linalg.norm(along, axis=1, keepdims=True) * 2)[:, None]
        before, here, after = (
            cv2.remap(self._levels, points + shift * along, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
            for shift in (-1, 0, 1)
        )
        outward = _lengths(np.gradient(before + here + after, axis=1)) / 3
        sideways = _lengths(after - before) / 4
        x, y = points[..., 0], points[..., 1]
        seen = (x >= 1) & (y >= 1) & (x < self._width - 2) & (y < self._height - 2)
        peak = outward >= cv2.dilate(outward, _THREE)
        peak[:, [0, -1]] = False
        edge = peak & seen & (outward > 0.0035) & (outward > 2.5 * sideways)
        return (edge * outward / (outward + 0.006)).astype(np.float32), seen


def _steps(figure: Figure, band: float) -> tuple[float, int]:
    """The step across an outline, in radii, and how many of them cover the band on each side."""
    pitch = max(1 / figure.radius, 1 / 160)
    return pitch, max(5, round(band / pitch))


def _lengths(colors: Array) -> Array:
    return np.asarray(np.sqrt(np.einsum("ijk,ijk->ij", colors, colors)))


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
    return np.asarray(every[abs(every @ _WAVES.T).max(axis=1) <= 1.5 * half])


def _arcs(chains: Sequence[Array]) -> list[Arc]:
    """The stretches between corners that are long and bent."""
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
