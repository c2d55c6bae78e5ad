"""A second reading of a card that lies under glare, or across the edge of a shadow."""

from dataclasses import replace

import cv2
import numpy as np

from setgui.set.boards.picture import network_format
from setgui.set.boards.picture.network_format import Array
from setgui.set.boards.picture.sighting import Picture, Sighting, name_crops

_PITCH = 1.3  # from one printed symbol to the next, in symbol widths
_HALF_STRIP = round(_PITCH / 2 * network_format.CROP / network_format.SPAN[0])
_WIDER_THAN_A_SYMBOL = 23  # pixels of a crop
_SHADING, _FILLED = 2, 0  # in a sighting's chances
_MIDDLE_ROWS = slice(66, -66)  # of a fine crop, where every symbol is at its full width
_ROWS = slice(network_format.CROP // 8, -network_format.CROP // 8)


def without_shadow(picture: Picture, sighting: Sighting) -> Sighting:
    """The same card, read once more in even light if it is in doubt and unevenly lit."""
    if sighting.sureness.min() > 0.97:
        return sighting
    crop = picture.crop(sighting.pose)
    paper = cv2.blur(cv2.morphologyEx(crop, cv2.MORPH_CLOSE, np.ones((1, _WIDER_THAN_A_SYMBOL), np.uint8)), (3, 3))
    dim, bright = np.percentile(paper[24:-24, 22:-22].mean(2), [10, 90])
    if bright < 1.25 * dim:
        return sighting
    (even,) = name_crops([cv2.divide(crop, paper, scale=220)], [sighting.pose], mirrors=4)
    return replace(sighting, chances=(sighting.chances + even.chances) / 2, forms=(sighting.forms + even.forms) / 2)


def without_glare(picture: Picture, sighting: Sighting) -> Sighting:
    """The same card, with the color and shading of its clearest symbol if glare has bleached another.

    Glare makes a filled symbol look striped.
    """
    count = sighting.likeliest[0] + 1
    if count == 1:
        return sighting
    crop = picture.crop(sighting.pose)
    strips = sorted(_strips(crop, count), key=_contrast)
    bleached, clear = strips[0], strips[-1]
    if _contrast(clear) < 1.5 * _contrast(bleached) or _paper(bleached).mean() < 1.05 * _paper(clear).mean():
        return sighting
    alone = np.full_like(crop, _paper(clear))
    alone[_ROWS, network_format.CROP // 2 - _HALF_STRIP : network_format.CROP // 2 + _HALF_STRIP] = clear[_ROWS]
    (single,) = name_crops([alone], [sighting.pose], mirrors=4)
    chances = sighting.chances.copy()
    chances[1:] = 0.75 * single.chances[1:] + 0.25 * chances[1:]
    return replace(sighting, chances=chances)


def by_its_rims(picture: Picture, sighting: Sighting) -> Sighting:
    """The same card, with any doubt of whether it is filled weighed by a measurement that light hardly changes.

    A printed symbol is darkest at its rim, unless it is filled.
    """
    if not 0.05 < sighting.chances[_SHADING, _FILLED] < 0.95 or network_format.symbol_length(sighting.pose) < 40:
        return sighting
    crop = cv2.blur(picture.fine_crop(sighting.pose)[_MIDDLE_ROWS], (1, 5))
    paper = cv2.morphologyEx(crop, cv2.MORPH_CLOSE, np.ones((1, 2 * _WIDER_THAN_A_SYMBOL + 1), np.uint8))
    depth = (1 - crop / np.maximum(paper, 1)).max(2)
    fullest = max(
        np.median(strip[:, 2 * _HALF_STRIP - 4 : 2 * _HALF_STRIP + 4].mean(1) / (strip.max(1) + 0.01))
        for strip in _strips(depth, sighting.likeliest[0] + 1)
    )
    chances = sighting.chances.copy()
    chances[_SHADING, _FILLED] *= 10 ** np.interp(fullest, (0.15, 0.35, 0.74, 0.85), (-1.3, 0, 0, 1.3))
    return replace(sighting, chances=chances / chances.sum(1, keepdims=True))


def _strips(crop: Array, count: int) -> list[Array]:
    """The part of a crop around each of its symbols."""
    width = crop.shape[1]
    middles = width * (0.5 + (np.arange(count) - (count - 1) / 2) * _PITCH / network_format.SPAN[0])
    half = _HALF_STRIP * width // network_format.CROP
    return [crop[:, middle - half : middle + half] for middle in middles.round().astype(int)]


def _paper(strip: Array) -> Array:
    paper: Array = np.percentile(strip[_ROWS], 80, axis=(0, 1))
    return paper


def _contrast(strip: Array) -> float:
    """How much darker than its paper a strip is on the whole, from 0 to 1."""
    return float((1 - strip[_ROWS].mean((0, 1)) / (_paper(strip) + 1)).max())
