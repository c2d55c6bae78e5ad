"""A card as if it had been scanned: seen from straight above, on paper that is evenly white."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from setgui.dobble.scanning.ellipses import Array, radius

RIM = 0.965  # of the radius: beyond it lie the card's edge and its shadow

_SIDE = 112  # pixels, at which the light is measured


class Paper(NamedTuple):
    light: Array  # the color that bare paper has, at each place
    bare: Array  # where the paper shows
    seen: Array  # where the card is in the picture


@cache
def distances(side: int) -> Array:
    """Of each pixel of a square from its center, where the middle of an edge is at 1."""
    steps = (np.arange(side, dtype=np.float32) + 0.5) / side * 2 - 1
    return np.asarray(np.hypot(steps, steps[:, None]))


def straightened(rgb: Array, ellipse: Array, side: int) -> tuple[Array, Array]:
    """The ellipse as a circle that fills a square, and where in that square the picture reaches."""
    times = int(np.clip(round(2 * radius(ellipse) / side), 1, 4))  # sampled finer first, or thin lines break up

    def warped(picture: Array, pixels: int, flags: int, border: int) -> Array:
        matrix = ellipse @ np.array([[2 / pixels, 0, 1 / pixels - 1], [0, 2 / pixels, 1 / pixels - 1], [0, 0, 1]])
        return cv2.warpAffine(picture, matrix, (pixels, pixels), flags=flags | cv2.WARP_INVERSE_MAP, borderMode=border)

    card = warped(rgb, side * times, cv2.INTER_LINEAR, cv2.BORDER_REPLICATE)
    seen = warped(np.ones(rgb.shape[:2], np.uint8), side, cv2.INTER_NEAREST, cv2.BORDER_CONSTANT)
    return cv2.resize(card, (side, side), interpolation=cv2.INTER_AREA), (seen > 0) & (distances(side) < RIM)


def measure_paper(rgb: Array, ellipse: Array) -> Paper:
    """Fits a smooth light to the brighter part of the card, then follows the paper into shadows and glare."""
    card, seen = straightened(rgb, ellipse, _SIDE)
    levels = np.log(card.astype(np.float32) + 8)
    if seen.sum() < 200:
        return Paper(card.astype(np.float32) + 1, seen & False, seen)
    slope = _largest(cv2.morphologyEx(levels, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)))
    flat = seen & (slope <= max(0.07, np.percentile(slope[seen], 25)))
    darkest = -_largest(-levels)
    bare = flat & (darkest >= np.percentile(darkest[flat], 45))
    for tolerance in (0.15, 0.09, 0.06):
        terms = _terms()[bare]
        weights = np.linalg.solve(terms.T @ terms + np.diag([1e-3, 1, 1, 2, 2, 2]), terms.T @ levels[bare])
        light = (_terms().reshape(-1, 6) @ weights).astype(np.float32).reshape(levels.shape)
        close = flat & (_largest(abs(levels - light)) < tolerance)
        bare = close if close.sum() > 50 else bare
    noise = float(np.median(slope[bare]))
    margin = seen & (distances(_SIDE) > 0.88)
    off = _largest(abs(cv2.blur(levels - light, (3, 3))))
    if (off[margin] > 0.05).sum() > 0.12 * margin.sum():
        bare |= _shaded_paper(levels - light, seen, noise)
        light = _following(levels, light, bare, (7, 2.5, 1.5))
    else:  # pale print is as even as paper, so the light must not follow it
        light = _following(levels, light, bare & (off < 0.045), (8,))
    return Paper(np.maximum(np.exp(light) - 8, 1), seen & (_largest(abs(levels - light)) < 0.08), seen)


def whitened(rgb: Array, ellipse: Array, paper: Paper, side: int) -> Array:
    """The card with the light divided out, and white around it."""
    card, seen = straightened(rgb, ellipse, side)
    white: Array = cv2.divide(card, cv2.resize(paper.light, (side, side)), scale=255, dtype=cv2.CV_8U)
    white[~seen] = 255
    return white


def _following(levels: Array, light: Array, bare: Array, blurs: tuple[float, ...]) -> Array:
    """The light, bent to meet the bare paper ever more closely."""
    for blur in blurs:
        weight = cv2.GaussianBlur(bare.astype(np.float32), (0, 0), blur)[..., None]
        light = light + cv2.GaussianBlur((levels - light) * bare[..., None], (0, 0), blur) / (weight + 0.01)
    return light


def _shaded_paper(levels: Array, seen: Array, noise: float) -> Array:
    """What joins the card's margin with no sharp edge and little change of hue. A shadow does; a symbol does not."""
    gray = levels.mean(axis=2)
    hue = _largest(abs(levels - gray[..., None]))
    bend = abs(gray - cv2.blur(gray, (3, 3)))
    slope = cv2.morphologyEx(gray, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    gentle = seen & (hue < 0.03 + noise / 2 + 0.2 * abs(gray)) & (bend < 0.015 + noise / 4) & (slope < 0.25)
    smooth = np.where(seen, cv2.blur(gray, (3, 3)), -3)
    dip = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (25, 25))) - smooth
    gentle &= dip < 0.06 + noise / 2 + 1.5 * slope
    count, regions = cv2.connectedComponents(gentle.astype(np.uint8), connectivity=4)
    in_margin = np.bincount(regions[gentle & (distances(_SIDE) > 0.88)], minlength=count) > 40
    return in_margin[regions]


def _largest(levels: Array) -> Array:
    """Of each pixel's three channels. This is many times quicker than `max` along that axis."""
    return np.maximum(np.maximum(levels[..., 0], levels[..., 1]), levels[..., 2])


@cache
def _terms() -> Array:
    x, y = np.meshgrid(*[np.linspace(-1, 1, _SIDE)] * 2)
    return np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], axis=2)
