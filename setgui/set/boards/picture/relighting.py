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
    middles = network_format.CROP * (0.5 + (np.arange(count) - (count - 1) / 2) * _PITCH / network_format.SPAN[0])
    strips = [crop[:, middle - _HALF_STRIP : middle + _HALF_STRIP] for middle in middles.round().astype(int)]
    strips.sort(key=_contrast)
    bleached, clear = strips[0], strips[-1]
    if _contrast(clear) < 1.5 * _contrast(bleached) or _paper(bleached).mean() < 1.05 * _paper(clear).mean():
        return sighting
    alone = np.full_like(crop, _paper(clear))
    alone[_ROWS, network_format.CROP // 2 - _HALF_STRIP : network_format.CROP // 2 + _HALF_STRIP] = clear[_ROWS]
    (single,) = name_crops([alone], [sighting.pose], mirrors=4)
    chances = sighting.chances.copy()
    chances[1:] = 0.75 * single.chances[1:] + 0.25 * chances[1:]
    return replace(sighting, chances=chances)


def _paper(strip: Array) -> Array:
    paper: Array = np.percentile(strip[_ROWS], 80, axis=(0, 1))
    return paper


def _contrast(strip: Array) -> float:
    """How much darker than its paper a strip is on the whole, from 0 to 1."""
    return float((1 - strip[_ROWS].mean((0, 1)) / (_paper(strip) + 1)).max())
