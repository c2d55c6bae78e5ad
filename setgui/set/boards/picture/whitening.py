"""Puts a drawn card's symbols on white paper, where the namer reads best."""

import numpy as np

from setgui.set.boards.picture.network_format import CROP, Array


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
