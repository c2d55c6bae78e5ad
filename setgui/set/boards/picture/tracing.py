"""Measures one symbol of an evenly lit card, so that the cards of a board can be compared with each other."""

from typing import NamedTuple

import cv2
import numpy as np

from setgui.set.boards.picture.network_format import FINE_CROP, SPAN, Array
from setgui.set.boards.picture.whitening import paper_of

_SILHOUETTE = 32
_SYMBOL_SIZE = FINE_CROP / SPAN  # width and length in a crop


class Symbol(NamedTuple):
    """Its colors are RGB, from 0 to 255."""

    silhouette: Array  # how much of each pixel it covers, when stretched to fill a square
    paper: Array  # around it
    ink: Array  # of its strongest part
    fill: Array  # of its inside
    is_even: bool  # its inside is one color, without stripes or dots

    def depth(self, color: Array) -> float:
        """How far a color is from its paper's, from 0 to 1."""
        return float(np.abs(color - self.paper).max() / 255)


def trace_symbol(crop: Array) -> Symbol | None:
    """The largest whole symbol in a crop of `FINE_CROP` pixels, if one stands free of the rest."""
    middle = np.s_[FINE_CROP // 4 : -FINE_CROP // 4, FINE_CROP // 4 : -FINE_CROP // 4]
    paper = paper_of(crop)
    red, green, blue = cv2.split(cv2.absdiff(crop, np.full_like(crop, paper)))
    depth = np.maximum(np.maximum(red, green), blue) / np.float32(255)
    strongest = float(np.percentile(depth[middle], 98))
    contours, _ = cv2.findContours((depth > 0.35 * strongest).astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    whole = [contour for contour in contours if _has_symbol_size(contour)]
    if not whole:
        return None
    contour = max(whole, key=cv2.contourArea)
    left, top, width, height = cv2.boundingRect(contour)
    mask = np.zeros((height, width), np.uint8)
    cv2.fillPoly(mask, [contour], (1,), offset=(-left, -top))
    box, core = np.s_[top : top + height, left : left + width], _core(mask)
    depths = depth[box][mask > 0]
    darkest = depths.argsort()[-len(depths) // 33]
    low, high = np.percentile(depth[box][core], [10, 90])
    silhouette = cv2.resize(mask.astype(np.float32), (_SILHOUETTE, _SILHOUETTE), interpolation=cv2.INTER_AREA)
    ink, fill = crop[box][mask > 0][darkest], np.median(crop[box][core], axis=0)
    return Symbol(silhouette, paper, ink, fill, bool(high - low < 0.12 * depths[darkest]))


def _has_symbol_size(contour: Array) -> bool:
    width, length = cv2.boundingRect(contour)[2:] / _SYMBOL_SIZE
    return bool(0.6 < width < 1.5 and 0.7 < length < 1.3)


def _core(mask: Array) -> Array:
    """The part of a symbol that lies far from its edge, and so is clear of its outline."""
    stretch = 2  # a crop is stretched about this much along its symbols
    distance = cv2.distanceTransform(np.pad(mask, 1).repeat(stretch, axis=1), cv2.DIST_L2, 3)[1:-1, stretch:-stretch]
    core: Array = distance[:, ::stretch] >= 0.65 * distance[:, ::stretch].max()
    return core
