"""Cuts straightened cards out of a picture, and measures their paper, ink and symbols."""

from dataclasses import dataclass

import cv2
import numpy as np

from setgui.set.boards.picture.networks import CROP, FINE_CROP, SPAN, Array, crop_card, scaled, symbol_length

_SILHOUETTE = 32
_SYMBOL_SIZE = FINE_CROP / SPAN  # width and length in a crop


class Pyramid:
    """A picture and its halvings, so that any scale can be had without aliasing."""

    def __init__(self, rgb: Array) -> None:
        green = rgb[::8, :, 1]
        self.flat = bool(2 * np.count_nonzero(green[:, 3:] == green[:, :-3]) > green.size)  # mostly plain colors
        self.height, self.width = rgb.shape[:2]
        self._levels = [rgb]
        while min(self._levels[-1].shape[:2]) >= 32:
            self._levels.append(cv2.resize(self._levels[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))

    def holds(self, point: Array) -> bool:
        return bool(0 <= point[0] < self.width and 0 <= point[1] < self.height)

    def at_scale(self, scale: float) -> Array:
        level, shrunk = self._level(scale)
        method = cv2.INTER_AREA if scale < shrunk else cv2.INTER_CUBIC
        return cv2.resize(level, None, fx=scale / shrunk, fy=scale / shrunk, interpolation=method)

    def crop(self, pose: Array) -> Array:
        """A card as the namer sees it."""
        return cv2.resize(self.fine_crop(pose), (CROP, CROP), interpolation=cv2.INTER_AREA)

    def fine_crop(self, pose: Array) -> Array:
        level, shrunk = self._level(CROP / SPAN[1] / symbol_length(pose))
        return crop_card(level, scaled(pose, shrunk), FINE_CROP)

    def view(self, to_picture: Array, side: int) -> Array:
        """A square of the picture, given the map from its pixels to the picture's."""
        level, shrunk = self._level(1.4 / np.hypot(*to_picture[:, 0]))
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(level, scaled(to_picture, shrunk), (side, side), flags=flags)

    def plan(self, to_picture: Array, size: Array) -> Array:
        """A view of this width and height, given the perspective map from its pixels to the picture's.

        It is RGBA, and clear where it reaches past the picture.
        """
        ends = cv2.perspectiveTransform(np.array([[size / 2, size / 2 + 1]]), to_picture)[0]
        level, shrunk = self._level(1.5 / np.linalg.norm(ends[1] - ends[0]))
        to_level = np.vstack([scaled(np.eye(2, 3), shrunk), (0, 0, 1)]) @ to_picture
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpPerspective(cv2.cvtColor(level, cv2.COLOR_RGB2RGBA), to_level, size.tolist(), flags=flags)

    def _level(self, scale: float) -> tuple[Array, float]:
        index = int(np.clip(-np.log2(scale), 0, len(self._levels) - 1))
        return self._levels[index], 0.5**index


def on_white(crop: Array, flat_picture: bool) -> Array:
    """A dark theme's card or a screenshot's selected one, repainted. Any other card is left as it is."""
    step = len(crop) // CROP
    usual = crop[::step, ::step]
    inner = usual[12:-12:2, 14:-14:2].reshape(-1, 3).astype(np.float32)
    dim, bright = inner[_brightest(inner).argsort()[[len(inner) // (10 if flat_picture else 5), -len(inner) // 50]]]
    # Pale paper around dark ink also has a dim and a bright part, but there the bright one has no color.
    if (
        dim.max() <= 100
        and np.ptp(dim) <= 35
        and bright.max() >= dim.max() + 70
        and np.ptp(bright) >= 0.3 * bright.max()
    ):
        return _from_dark(crop, dim)
    if not flat_picture:
        return crop
    paper = np.median(usual[8:-8:2, 8:-8:2].reshape(-1, 3), axis=0)
    if paper.min() <= 100 or paper.max() <= 200 or np.ptp(paper) <= 25:
        return crop
    differences = _brightest(np.abs(inner - paper))
    flat = np.mean(differences <= 1) > 0.3  # as no photographed paper is
    # Three large symbols filled with a tint can outweigh the paper, which then shows between them.
    between = np.mean(usual[24:-24, 22:-22].min(axis=2) > paper.min() + 20) > 0.04
    if flat and not between:
        return _from_tinted(crop, paper, np.percentile(differences, 98))
    return crop


def paper_of(crop: Array) -> Array:
    """The RGB of an evenly lit card's paper: a color that is common both among its symbols and around them."""
    step = len(crop) // CROP
    usual = crop[::step, ::step].astype(np.int16)
    among = usual[18:-18:8, 16:-16:2].reshape(-1, 3)
    around = np.vstack(
        [usual[[9, 12, -13, -10], 20:-20:4], usual[20:-20:4, [12, 15, -16, -13]].swapaxes(0, 1)]
    ).reshape(-1, 3)
    like_among, like_around = (_brightest(np.abs(among[::3, None] - each)) <= 8 for each in (among, around))
    paper: Array = np.median(among[like_among[np.argmax(like_among.mean(1) * (like_around.mean(1) + 0.02))]], axis=0)
    return paper


def plain_ink(crop: Array) -> Array:
    """The RGB, from 0 to 1, of the most colorful part of a drawn card's symbols."""
    inner = on_white(crop, flat_picture=True)[24:-24, 22:-22].reshape(-1, 3)
    ink: Array = np.median(inner[np.ptp(inner, axis=1).argsort()[-len(inner) // 30 :]], axis=0) / 255
    return ink


def _brightest(colors: Array) -> Array:
    """The greatest of each color's red, green and blue. numpy's `max` is slow along so short an axis."""
    brightest: Array = np.maximum(np.maximum(colors[..., 0], colors[..., 1]), colors[..., 2])
    return brightest


def _from_dark(crop: Array, paper: Array) -> Array:
    """Turns lightness over, and keeps hues."""
    ink = np.maximum(crop - paper, 0) * (255 / (255 - paper.max()))
    strongest, weakest = ink.max(axis=2, keepdims=True), ink.min(axis=2, keepdims=True)
    return _as_bytes(255 - strongest + 0.8 * (ink - weakest))


def _from_tinted(crop: Array, paper: Array, contrast: float) -> Array:
    """The namer would take the tint for colored light, and correct the ink for it."""
    bare = np.clip(1 - np.abs(crop - paper).max(axis=2, keepdims=True) / max(contrast, 40), 0, 1)
    return _as_bytes(crop + bare * (255 - paper))


def _as_bytes(levels: Array) -> Array:
    return levels.round().clip(0, 255).astype(np.uint8)


@dataclass(frozen=True)
class TracedSymbol:
    """Its colors are RGB, from 0 to 255."""

    silhouette: Array  # how much of each pixel it covers, when stretched to fill a square
    paper: Array  # around it
    ink: Array  # of its strongest part
    fill: Array  # of its inside
    is_even: bool  # its inside is one color, without stripes or dots
    is_hatched: bool  # lines of ink part its inside

    def depth(self, color: Array) -> float:
        """How far a color is from its paper's, from 0 to 1."""
        return float(np.abs(color - self.paper).max() / 255)


def trace_symbol(crop: Array) -> TracedSymbol | None:
    """The largest whole symbol in a crop of `FINE_CROP` pixels, if one stands free of the rest."""
    middle = np.s_[FINE_CROP // 4 : -FINE_CROP // 4, FINE_CROP // 4 : -FINE_CROP // 4]
    paper = paper_of(crop)
    red, green, blue = cv2.split(cv2.absdiff(crop, np.full_like(crop, paper)))
    depth = np.maximum(np.maximum(red, green), blue) / np.float32(255)
    strongest = float(np.percentile(depth[middle], 98))
    inked = (depth > 0.35 * strongest).astype(np.uint8)
    contours, _ = cv2.findContours(inked, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    whole = [contour for contour in contours if _has_symbol_size(contour)]
    if not whole:
        return None
    contour = max(whole, key=cv2.contourArea)
    left, top, width, height = cv2.boundingRect(contour)
    mask = np.zeros((height, width), np.uint8)
    cv2.fillPoly(mask, [contour], (1,), offset=(-left, -top))
    box, inward = np.s_[top : top + height, left : left + width], _inward(mask)
    core = inward >= 0.65  # clear of the outline
    depths = depth[box][mask > 0]
    darkest = depths.argsort()[-len(depths) // 33]
    low, high = np.percentile(depth[box][core], [10, 90])
    silhouette = cv2.resize(mask.astype(np.float32), (_SILHOUETTE, _SILHOUETTE), interpolation=cv2.INTER_AREA)
    ink, fill = crop[box][mask > 0][darkest], np.median(crop[box][core], axis=0)
    is_even = bool(high - low < 0.12 * depths[darkest])
    is_hatched = not is_even and _is_parted((depth[box] < 0.6 * depths[darkest]) & (inward > 0.22))
    return TracedSymbol(silhouette, paper, ink, fill, is_even, is_hatched)


def _is_parted(bare: Array) -> bool:
    """Whether the bare paper inside a symbol is in many pieces, or in two side by side. A narrow waist makes two."""
    _, _, pieces, _ = cv2.connectedComponentsWithStats(bare.astype(np.uint8))
    pieces = pieces[1:][pieces[1:, cv2.CC_STAT_AREA] >= 12]
    tops, heights = pieces[:, cv2.CC_STAT_TOP], pieces[:, cv2.CC_STAT_HEIGHT]
    return len(pieces) > 3 or (len(pieces) > 1 and bool(heights.sum() > 1.15 * ((tops + heights).max() - tops.min())))


def _has_symbol_size(contour: Array) -> bool:
    width, length = cv2.boundingRect(contour)[2:] / _SYMBOL_SIZE
    return bool(0.6 < width < 1.5 and 0.7 < length < 1.3)


def _inward(mask: Array) -> Array:
    """How far each pixel of a symbol lies from its edge, as a share of the farthest."""
    stretch = 2  # a crop is stretched about this much along its symbols
    distance = cv2.distanceTransform(np.pad(mask, 1).repeat(stretch, axis=1), cv2.DIST_L2, 3)[1:-1, stretch:-stretch]
    inward: Array = distance[:, ::stretch] / max(1, distance[:, ::stretch].max())
    return inward
