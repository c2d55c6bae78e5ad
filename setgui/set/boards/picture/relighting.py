"""A second reading of a card that lies under glare, or across the edge of a shadow."""

from dataclasses import replace

import cv2
import numpy as np

from setgui.set.boards.picture import networks
from setgui.set.boards.picture.candidates import Candidate, name_crops
from setgui.set.boards.picture.crops import Pyramid
from setgui.set.boards.picture.networks import Array

_PITCH = 1.3  # from one printed symbol to the next, in symbol widths
_HALF_STRIP = round(_PITCH / 2 * networks.CROP / networks.SPAN[0])
_WIDER_THAN_A_SYMBOL = 23  # pixels of a crop
_SHADING, _FILLED = 2, 0  # in a candidate's chances
_MIDDLE_ROWS = slice(66, -66)  # of a fine crop, where every symbol is at its full width
_ROWS = slice(networks.CROP // 8, -networks.CROP // 8)


def without_shadow(picture: Pyramid, candidate: Candidate) -> Candidate:
    """The same card, read once more in even light if it is in doubt and unevenly lit."""
    if candidate.sureness.min() > 0.97:
        return candidate
    crop = picture.crop(candidate.pose)
    paper = cv2.blur(cv2.morphologyEx(crop, cv2.MORPH_CLOSE, np.ones((1, _WIDER_THAN_A_SYMBOL), np.uint8)), (3, 3))
    dim, bright = np.percentile(paper[24:-24, 22:-22].mean(2), [10, 90])
    if bright < 1.25 * dim:
        return candidate
    (even,) = name_crops([cv2.divide(crop, paper, scale=220)], [candidate.pose], mirrors=4)
    return replace(candidate, chances=(candidate.chances + even.chances) / 2, forms=(candidate.forms + even.forms) / 2)


def without_glare(picture: Pyramid, candidate: Candidate) -> Candidate:
    """The same card, with the color and shading of its clearest symbol if glare has bleached another.

    Glare makes a filled symbol look striped.
    """
    count = candidate.likeliest[0] + 1
    if count == 1:
        return candidate
    crop = picture.crop(candidate.pose)
    strips = sorted(_strips(crop, count), key=_contrast)
    bleached, clear = strips[0], strips[-1]
    if _contrast(clear) < 1.5 * _contrast(bleached) or _paper(bleached).mean() < 1.05 * _paper(clear).mean():
        return candidate
    alone = np.full_like(crop, _paper(clear))
    alone[_ROWS, networks.CROP // 2 - _HALF_STRIP : networks.CROP // 2 + _HALF_STRIP] = clear[_ROWS]
    (single,) = name_crops([alone], [candidate.pose], mirrors=4)
    chances = candidate.chances.copy()
    chances[1:] = 0.75 * single.chances[1:] + 0.25 * chances[1:]
    return replace(candidate, chances=chances)


def by_its_rims(picture: Pyramid, candidate: Candidate) -> Candidate:
    """The same card, with any doubt of whether it is filled weighed by a measurement that light hardly changes.

    A printed symbol is darkest at its rim, unless it is filled.
    """
    if not 0.05 < candidate.chances[_SHADING, _FILLED] < 0.95 or networks.symbol_length(candidate.pose) < 40:
        return candidate
    crop = cv2.blur(picture.fine_crop(candidate.pose)[_MIDDLE_ROWS], (1, 5))
    paper = cv2.morphologyEx(crop, cv2.MORPH_CLOSE, np.ones((1, 2 * _WIDER_THAN_A_SYMBOL + 1), np.uint8))
    depth = (1 - crop / np.maximum(paper, 1)).max(2)
    fullest = max(
        np.median(strip[:, 2 * _HALF_STRIP - 4 : 2 * _HALF_STRIP + 4].mean(1) / (strip.max(1) + 0.01))
        for strip in _strips(depth, candidate.likeliest[0] + 1)
    )
    chances = candidate.chances.copy()
    chances[_SHADING, _FILLED] *= 10 ** np.interp(fullest, (0.15, 0.35, 0.74, 0.85), (-1.3, 0, 0, 1.3))
    return replace(candidate, chances=chances / chances.sum(1, keepdims=True))


def _strips(crop: Array, count: int) -> list[Array]:
    """The part of a crop around each of its symbols."""
    width = crop.shape[1]
    middles = width * (0.5 + (np.arange(count) - (count - 1) / 2) * _PITCH / networks.SPAN[0])
    half = _HALF_STRIP * width // networks.CROP
    return [crop[:, middle - half : middle + half] for middle in middles.round().astype(int)]


def _paper(strip: Array) -> Array:
    paper: Array = np.percentile(strip[_ROWS], 80, axis=(0, 1))
    return paper


def _contrast(strip: Array) -> float:
    """How much darker than its paper a strip is on the whole, from 0 to 1."""
    return float((1 - strip[_ROWS].mean((0, 1)) / (_paper(strip) + 1)).max())
