"""A second reading of a card that lies under glare, or across the edge of a shadow."""

from collections.abc import Sequence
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
_SYMBOL_ROWS = slice(22, -22)  # of a fine crop
_CORE = 7  # pixels of a fine crop, from a symbol's edge
_ROWS = slice(networks.CROP // 8, -networks.CROP // 8)


def relit(picture: Pyramid, cards: Sequence[Candidate]) -> list[Candidate]:
    """A photo's cards, each with its chances corrected for the light on it."""
    crops = [picture.crop(each.pose) for each in cards]
    papers = np.array([_paper(crop[::2, 28:-28:2]).mean() for crop in crops])
    glares = np.interp(papers / max(1, np.median(papers)), (1.05, 1.18), (0, 1))  # paper that outshines the rest
    return [
        _by_its_rims(picture, _without_glare(crop, without_shadow(crop, each)), glare)
        for each, crop, glare in zip(cards, crops, glares, strict=True)
    ]


def without_shadow(crop: Array, candidate: Candidate) -> Candidate:
    """The same card, read once more in even light if it is in doubt and unevenly lit."""
    if min(candidate.belief, candidate.sureness.min()) > 0.97:
        return candidate
    paper = cv2.blur(cv2.morphologyEx(crop, cv2.MORPH_CLOSE, np.ones((1, _WIDER_THAN_A_SYMBOL), np.uint8)), (3, 3))
    dim, bright = np.percentile(paper[24:-24, 22:-22].mean(2), [10, 90])
    if bright < 1.25 * dim:
        return candidate
    (even,) = name_crops([cv2.divide(crop, paper, scale=220)], [candidate.pose], mirrors=4)
    # The reading that looks more like a card counts for more.
    share = (1.01 - candidate.belief) / (2.02 - candidate.belief - even.belief)
    return replace(
        candidate,
        belief=max(candidate.belief, even.belief),
        chances=(1 - share) * candidate.chances + share * even.chances,
        forms=(1 - share) * candidate.forms + share * even.forms,
        covered=(1 - share) * candidate.covered + share * even.covered,
    )


def _without_glare(crop: Array, candidate: Candidate) -> Candidate:
    """The same card, with the color and shading of its clearest symbol if glare has bleached another.

    Glare makes a filled symbol look striped.
    """
    count = candidate.likeliest[0] + 1
    if count == 1:
        return candidate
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


def _by_its_rims(picture: Pyramid, candidate: Candidate, glare: float) -> Candidate:
    """The same card, with the chance that it is filled weighed by a measurement that light hardly changes.

    A printed symbol is darkest at its rim, unless it is filled. Only glare makes a filled one pale, and `glare`
    is how likely it is, from 0 to 1.
    """
    filled = candidate.chances[_SHADING, _FILLED]
    if not (0.0005 if glare else 0.05) < filled < 0.97 or networks.symbol_length(candidate.pose) < 25:
        return candidate
    crop = picture.fine_crop(candidate.pose)
    paper = cv2.morphologyEx(cv2.blur(crop, (3, 5)), cv2.MORPH_CLOSE, np.ones((1, 2 * _WIDER_THAN_A_SYMBOL), np.uint8))
    depth = (1 - crop / np.maximum(cv2.blur(paper, (9, 9)), 1)).mean(2)[_SYMBOL_ROWS]
    measured = [each for each in map(_core_and_rim, _strips(depth, candidate.likeliest[0] + 1)) if each]
    if not measured:
        return candidate
    cores, rims = np.transpose(measured)
    without_rim = 2.7 * glare + (1 - glare) * np.interp(cores.max(), (0.25, 0.45), (-0.5, 1))
    chances = candidate.chances.copy()
    weights = -1.5, 0, without_rim / 2, without_rim
    chances[_SHADING, _FILLED] *= 10 ** np.interp(np.median(cores / rims), (0.35, 0.58, 0.68, 0.8), weights)
    return replace(candidate, chances=chances / chances.sum(1, keepdims=True))


def _core_and_rim(depth: Array) -> tuple[float, float] | None:
    """How much darker than its paper the one symbol in a strip is, well inside and at its rim."""
    smooth = cv2.GaussianBlur(depth, (0, 0), 1, sigmaY=2)
    paper, ink = np.percentile(smooth, [15, 92])
    inked = (smooth > paper + 0.4 * (ink - paper)).astype(np.uint8)
    contours, _ = cv2.findContours(inked, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    symbol = np.zeros_like(inked)
    cv2.fillPoly(symbol, sorted(contours, key=cv2.contourArea)[-1:], (1,))
    # A crop is stretched along its symbols, so every other row will do.
    inward = cv2.distanceTransform(np.pad(symbol[::2], 1), cv2.DIST_L2, 3)[1:-1, 1:-1].repeat(2, 0)
    if inward.max() < _CORE:
        return None
    bands = inward.round().astype(int).clip(0, _CORE).ravel()
    by_band = np.bincount(bands, depth.ravel() - paper) / np.maximum(1, np.bincount(bands))
    return float(by_band[_CORE]), max(0.001, float(by_band[1:5].max()))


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
