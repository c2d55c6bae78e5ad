"""A card as if it had been scanned: seen from straight above, on paper that is evenly white."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from setgui.dobble.scanning.figures import RIM, Array, Figure, distances, unit_grid

PAPER_SIDE = 112  # pixels, at which the light is measured

_HIGH = 99.0  # above any level


@dataclass(frozen=True)
class Paper:
    light: Array  # the color that bare paper has, at each place
    bare: Array  # where the paper shows
    seen: Array  # where the card is in the picture, and under no other


def straightened(picture: Array, figure: Figure, side: int) -> Array:
    """The figure from straight above, filling a square."""
    pixels = side * int(np.clip(round(2 * figure.radius / side), 1, 4))  # sampled finer first, or thin lines break up
    matrix = figure.matrix @ np.array([[2 / pixels, 0, 1 / pixels - 1], [0, 2 / pixels, 1 / pixels - 1], [0, 0, 1]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    card = cv2.warpPerspective(picture, matrix, (pixels, pixels), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(card, (side, side), interpolation=cv2.INTER_AREA)


def in_view(size: Sequence[int], figure: Figure, above: Sequence[Figure] = ()) -> Array:
    """Where a card is in a picture of this height and width, and under none of the cards `above`."""
    points = figure.to_picture(unit_grid(PAPER_SIDE))
    x, y = points[..., 0], points[..., 1]
    seen = (distances(PAPER_SIDE, figure.shape) < RIM) & (x > -0.5) & (y > -0.5)
    seen &= (x < size[1] - 0.5) & (y < size[0] - 0.5)
    for other in above:
        seen &= other.reach(points) > 1.03
    return np.asarray(seen)


def measure_paper(rgb: Array, figure: Figure, above: Sequence[Figure] = ()) -> Paper:
    """Tells print from shade, since a symbol has paper all round it and a shadow reaches the card's margin.

    The light is measured on what is neither printed nor enclosed by print, so that pale symbols keep their color.
    """
    card, seen = straightened(rgb, figure, PAPER_SIDE), in_view(rgb.shape, figure, above)
    if seen.sum() < 200:
        return Paper(card.astype(np.float32) + 1, seen & False, seen)
    levels = np.log(card.astype(np.float32) + 8)
    margin = seen & (distances(PAPER_SIDE, figure.shape) > 0.93)
    slope = _largest(cv2.morphologyEx(levels, cv2.MORPH_GRADIENT, _square(3)))
    noise = float(np.percentile(slope[seen], 15))
    possible = seen & (slope < 0.45) & _has_paper_color(levels, seen & (slope <= 2 * noise + 0.01))
    light, flat = np.zeros_like(levels), levels
    for depth in (0.05 + noise, 0.025 + noise):  # fainter print shows once the light is roughly known
        bare = possible & ~_printed(flat, seen, margin, depth)
        if bare.sum() < 50:
            bare = possible if possible.any() else seen
        light = _light(levels, bare)
        flat = levels - light
    return Paper(np.maximum(np.exp(light) - 8, 1), possible & (_largest(abs(flat)) < 0.08), seen)


def whitened(rgb: Array, figure: Figure, paper: Paper, side: int) -> Array:
    """The card with the light divided out, and white around it."""
    card = straightened(rgb, figure, side)
    hidden = ~paper.seen & (distances(PAPER_SIDE, figure.shape) < RIM)
    hidden = cv2.resize(cv2.dilate(hidden.astype(np.uint8), np.ones((3, 3), np.uint8)), (side, side)) > 0
    white: Array = cv2.divide(card, cv2.resize(paper.light, (side, side)), scale=255, dtype=cv2.CV_8U)
    white[hidden | (distances(side, figure.shape) >= RIM)] = 255
    return white


def _has_paper_color(levels: Array, even: Array) -> Array:
    """Where the color is that of the brightest even parts, or what shade or a warmer light can make of it."""
    samples = levels[even]
    darkest = -_largest(-samples)
    off = levels - np.median(samples[darkest >= np.percentile(darkest, 60)], axis=0)
    gray = (off[..., 0] + off[..., 1] + off[..., 2]) / 3
    tint = _largest(abs(off - gray[..., None]))
    return np.asarray((gray > -1.2) & (tint < 0.08 + 0.8 * np.minimum(abs(gray), 0.33)))


def _printed(levels: Array, seen: Array, margin: Array, depth: float) -> Array:
    """Where a channel lies `depth` below the paper all round, or below that close by; and all that this encloses."""
    walled = levels.copy()
    walled[~seen] = _HIGH
    flooded = np.full_like(levels, _HIGH)
    flooded[margin] = levels[margin]
    for _ in range(12):  # the water drains away over the margin, and stays in each hollow
        before = flooded
        for _ in range(10):
            flooded = cv2.max(cv2.erode(flooded, _square(3)), walled)
        if cv2.norm(before, flooded, cv2.NORM_INF) < 0.01:
            break
    flooded[flooded == _HIGH] = -_HIGH
    closed = cv2.morphologyEx(levels, cv2.MORPH_CLOSE, _square(5))
    marks = (seen & (_largest(cv2.max(flooded, closed) - levels) > depth)).astype(np.uint8)
    contours, _ = cv2.findContours(cv2.dilate(marks, _square(3)), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    symbols = [each for each in contours if cv2.contourArea(each) < 0.15 * PAPER_SIDE**2]
    return cv2.drawContours(cv2.dilate(marks, _square(3)), symbols, -1, 1, -1) > 0


def _light(levels: Array, bare: Array) -> Array:
    """A smooth surface through the levels of the bare paper. It bends sharply only on a card with a shadow's edge."""
    some = bare[::2, ::2]
    terms = _terms()[::2, ::2][some]
    weights = np.linalg.solve(terms.T @ terms + np.diag([1e-3, 1, 1, 5, 5, 5]), terms.T @ levels[::2, ::2][some])
    light = (_terms().reshape(-1, 6) @ weights).astype(np.float32).reshape(levels.shape)
    weight = cv2.merge([bare.astype(np.float32)] * 3)
    for blur in (7, 3.5, 1.8, 1):
        size = (round(2.5 * blur) * 2 + 1,) * 2
        off = cv2.GaussianBlur((levels - light) * weight, size, blur)
        light = light + off / (cv2.GaussianBlur(weight, size, blur) + 0.01)
        if (_largest(abs(cv2.blur((levels - light) * weight, (3, 3)))) > 0.03).sum() < 20:
            break
    return np.asarray(light)


def _square(width: int) -> Array:
    return np.ones((width, width), np.uint8)


def _largest(levels: Array) -> Array:
    """Of each pixel's three channels. This is many times quicker than `max` along that axis."""
    return np.maximum(np.maximum(levels[..., 0], levels[..., 1]), levels[..., 2])


@cache
def _terms() -> Array:
    x, y = np.meshgrid(*[np.linspace(-1, 1, PAPER_SIDE)] * 2)
    return np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], axis=2)
