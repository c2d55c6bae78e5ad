"""From a picture file to a photo with its cards found and straightened, but not yet read."""

import cv2
import numpy as np

from setgui.dobble.scanning.cutting import as_jpeg, pixels_of
from setgui.dobble.scanning.ellipses import Array, ellipse_of, radius
from setgui.dobble.scanning.finding import enlarged, find_cards, fit_card
from setgui.dobble.scanning.lighting import RIM, distances, measure_paper, whitened
from setgui.dobble.scanning.pieces import SIDE
from setgui.dobble.scanning.scan import Outline, Photo, SeenCard
from setgui.errors import UserError
from setgui.files.pictures import decode_picture
from setgui.progress import Progress

_FIRST_LOOK, _CLOSE_LOOK, _KEPT = 2000, 4600, 1600  # pixels along a photo
_PRINTED = 900  # pixels across a card: about 270 to the inch


def read_photo(data: bytes, name: str, progress: Progress) -> Photo:
    """Raises `UserError` for a file that is no picture, or a damaged one."""
    rgb = np.asarray(decode_picture(data, name, _FIRST_LOOK))
    found = find_cards(rgb, progress)
    longest = max(rgb.shape[:2])
    shrink = min(1, _KEPT / longest)
    width, height = (max(1, round(side * shrink)) for side in rgb.shape[1::-1])
    reduced = as_jpeg(cv2.resize(rgb, (width, height), interpolation=cv2.INTER_LINEAR), 80)
    if longest == _FIRST_LOOK and any(2 * radius(each.ellipse) < 0.7 * _PRINTED for each in found):
        rgb = np.asarray(decode_picture(data, name, _CLOSE_LOOK))
    cards = []
    for ellipse, has_edge in found:
        progress.check()
        outline = _outline(enlarged(ellipse, shrink))
        cards.append(_seen(rgb, enlarged(ellipse, max(rgb.shape[:2]) / longest), outline, has_edge))
    return Photo(name, reduced, width, height, tuple(cards))


def shows_round_cards(data: bytes, progress: Progress) -> bool:
    """Whether a file is a picture with a Dobble card in it."""
    try:
        rgb = np.asarray(decode_picture(data, "", _FIRST_LOOK))
    except UserError:
        return False
    return any(each.has_edge for each in find_cards(rgb, progress))


def card_at(photo: Photo, outline: Outline) -> SeenCard:
    """The card that the user has pointed out, about where this outline is."""
    rgb = pixels_of(photo.picture)
    ellipse = fit_card(rgb, ellipse_of(*outline))
    return _seen(rgb, ellipse, _outline(ellipse), has_edge=True)


def _seen(rgb: Array, ellipse: Array, outline: Outline, has_edge: bool) -> SeenCard:
    paper = measure_paper(rgb, ellipse)
    pixels = round(2 * radius(ellipse))
    picture = as_jpeg(whitened(rgb, ellipse, paper, min(max(pixels, SIDE), _PRINTED)), 90)
    visible = paper.seen.sum() / (distances(len(paper.seen)) < RIM).sum()
    return SeenCard(outline, picture, visible=round(float(visible), 3), pixels=pixels, has_edge=has_edge)


def _outline(ellipse: Array) -> Outline:
    radii, axes = np.linalg.eigh(ellipse[:, :2])
    degrees = np.degrees(np.arctan2(axes[1, 0], axes[0, 0]))
    return Outline(*(round(float(value), 1) for value in (*ellipse[:, 2], *radii, degrees)))
