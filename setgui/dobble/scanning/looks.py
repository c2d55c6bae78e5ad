"""How alike two symbols look, whatever their size and however they are turned.

A symbol is sampled on rings around its center, so that turning it only shifts each ring. The Fourier transform of the
rings then gives the correlation of two symbols at every turn at once.
"""

from functools import cache

import cv2
import numpy as np

from setgui.dobble.scanning.figures import Array
from setgui.dobble.scanning.pieces import ink_of

_SIDE = 64  # pixels, to which a symbol is scaled
_RINGS, _SPOKES, _WAVES, _TURNS = 16, 96, 28, 96
_REACH = 2.0  # of the outermost ring, in root mean square distances of the ink from its center
_PAIRS_AT_ONCE = 40_000
# From how much red, green and blue the ink takes away, to darkness and two hues.
_CHANNELS = np.array([[0.45, 0.4, 0.3], [0.8, -0.8, 0], [0.35, 0.35, -0.7]], np.float32)
_DETAIL = 1.7  # the weight of lines and edges, beside that of hue
_RING_MEANS = 0.3  # the weight of each ring's mean, in which most symbols are alike


def symbol_looks(card: Array, mask: Array) -> Array:
    """Of the part of a whitened card under a mask."""
    return _looks(*_measured(card, mask))


def nearby_looks(card: Array, mask: Array) -> Array:
    """The same around other centers and at other sizes, for a symbol that is partly too pale to see, or hidden."""
    darkness, x, y, reach = _measured(card, mask)
    shifts = [0, *(0.09 * np.exp(1j * np.pi * np.arange(6) / 3)), *(0.18 * np.exp(1j * np.pi * np.arange(10) / 5))]
    return np.array(
        [
            _looks(darkness, x + reach * shift.real, y + reach * shift.imag, reach * size)
            for shift in shifts
            for size in (0.88, 1, 1.15)
        ]
    )


def _measured(card: Array, mask: Array) -> tuple[Array, float, float, float]:
    """The symbol alone, as darkness, with its center and the radius of its outermost ring."""
    left, top, width, height = cv2.boundingRect(mask)
    box = np.s_[max(top - 1, 0) : top + height + 1, max(left - 1, 0) : left + width + 1]
    shown = cv2.dilate(mask[box], np.ones((3, 3), np.uint8))
    ink = ink_of(card[box]) * shown
    strength = float(np.sqrt((ink**3).sum() / (ink.sum() + 1e-6))) + 1e-3
    moments = cv2.moments(np.minimum(ink / strength, 0.8) + 1e-6)
    x, y = moments["m10"] / moments["m00"], moments["m01"] / moments["m00"]
    spread = np.sqrt((moments["mu20"] + moments["mu02"]) / moments["m00"])
    return (255 - card[box]) * shown[..., None], x, y, max(_REACH * spread, 2)


def likeness(first: Array, second: Array) -> Array:
    """For each of some looks and each of others, how alike they are at the best turn.

    Each step of 0.7 halves what the correlation lacks of 1. One symbol in two good photos gets 3 to 4.6, and two
    unrelated symbols get under 1.5.
    """
    result = np.zeros((len(first), len(second)), np.float32)
    if not result.size:
        return result
    columns = np.ascontiguousarray(second.conj().transpose(1, 2, 0))
    step = max(1, _PAIRS_AT_ONCE // len(second))
    for start in range(0, len(first), step):
        waves = (np.ascontiguousarray(first[start : start + step].transpose(1, 0, 2)) @ columns).reshape(_WAVES, -1)
        turned = _turning() @ np.concatenate([waves.real, waves.imag])
        result[start : start + step] = turned.max(axis=0).reshape(-1, len(second))
    return -np.log(1.01 - np.minimum(result, 1))


def _looks(darkness: Array, x: float, y: float, reach: float) -> Array:
    scale = _SIDE / 2 / (1.1 * reach)
    levels: Array = darkness.astype(np.float32)
    if scale < 0.8:
        levels = cv2.GaussianBlur(levels, (0, 0), 0.45 / scale)
    middle = (_SIDE - 1) / 2
    matrix = np.array([[scale, 0, middle - scale * x], [0, scale, middle - scale * y]])
    levels = cv2.transform(cv2.warpAffine(levels, matrix, (_SIDE, _SIDE)), _CHANNELS)
    detail = cv2.GaussianBlur(levels, (0, 0), 0.8)
    detail[..., 0] = _DETAIL * (detail[..., 0] - cv2.GaussianBlur(levels[..., 0], (0, 0), 3))
    across, down, weights = _rings()
    rings = cv2.remap(detail, across, down, cv2.INTER_LINEAR) * weights
    hues = (rings[::2, :, 1:] + rings[1::2, :, 1:]) * 0.7  # a camera blurs color, so half the rings will do
    waves = np.fft.rfft(np.concatenate([rings[..., 0], hues[..., 0], hues[..., 1]]), axis=1)[:, :_WAVES].T
    waves[0] *= _RING_MEANS
    return np.asarray(waves / (np.linalg.norm(waves) + 1e-6), np.complex64)


@cache
def _rings() -> tuple[Array, Array, Array]:
    radii = (np.arange(_RINGS)[:, None] + 0.7) / _RINGS
    points = radii * np.exp(2j * np.pi * np.arange(_SPOKES) / _SPOKES) * _SIDE / 2 / 1.1
    across, down = ((part + (_SIDE - 1) / 2).astype(np.float32) for part in (points.real, points.imag))
    return across, down, np.sqrt(radii)[..., None].astype(np.float32)


@cache
def _turning() -> Array:
    angles = 2 * np.pi * np.arange(_TURNS)[:, None] * np.arange(_WAVES) / _TURNS
    return np.hstack([np.cos(angles), np.sin(angles)]).astype(np.float32)
