"""Cards that the finder missed, as it does when another lies on them. Their paper still shows, with ink on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from setgui.progress import Progress
from setgui.set.boards.picture import networks
from setgui.set.boards.picture.candidates import Candidate, look
from setgui.set.boards.picture.crops import Pyramid
from setgui.set.boards.picture.networks import Array

# A view shows what lies around a card, straightened, with that card in its middle.
_VIEW, _CARD = 240, np.array([78, 50])
_PAPER = (88, 119, 119), (190, 137, 137)  # the range of its Y, Cr and Cb in a view, where the middle card's are 128
_LEAST_PAPER = 0.08  # of a card
_LEAST_INK = 6  # pixels of a view


@dataclass(frozen=True)
class PaperPatch:
    """The part of a card that shows."""

    center: Array
    poses: list[Array]  # how the whole card might lie


def with_hidden(
    picture: Pyramid, board: Sequence[Candidate], progress: Progress
) -> tuple[list[Candidate], list[Array]]:
    """A photo's board with any further cards that can be read, and the places of those that cannot."""
    cards = list(board)
    places: list[Array] = []
    for card in board:
        for patch in _paper_patches(picture, card, cards):
            if any(np.hypot(*(patch.center - place)) < 2 * card.size for place in places):
                continue
            if found := _read(picture, patch, card, cards, progress):
                cards.append(found)
            else:
                places.append(patch.center)
    return cards, places


def _paper_patches(picture: Pyramid, card: Candidate, board: Sequence[Candidate]) -> Iterator[PaperPatch]:
    """Pieces of paper like this card's, near it, that belong to no card of the board."""
    axes = card.pose[:, :2] * card.extent / _CARD
    to_picture = np.column_stack([axes, card.center - axes @ (_VIEW / 2, _VIEW / 2)])
    view = _by_its_paper(picture.view(to_picture, _VIEW))
    free = np.full((_VIEW, _VIEW), 255, np.uint8)
    to_view = cv2.invertAffineTransform(to_picture)
    for other in board:
        corners = other.box(1.1 * other.extent) @ to_view[:, :2].T + to_view[:, 2]
        cv2.fillConvexPoly(free, corners.round().astype(np.int32), (0,))
    paper = cv2.inRange(view, *map(np.array, _PAPER))
    paper[free == 0] = 0
    paper[cv2.morphologyEx(view[..., 0], cv2.MORPH_GRADIENT, _square(2)) > 10] = 0  # parts it from a pale table
    paper = cv2.morphologyEx(paper, cv2.MORPH_OPEN, _square(3))
    for contour in cv2.findContours(paper, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if cv2.contourArea(contour) > _LEAST_PAPER * _CARD.prod() and _is_part_of_a_card(contour, view, paper, free):
            poses = [networks.compose(to_picture, pose) for pose in _poses(contour, card.extent)]
            yield PaperPatch(to_picture @ (*cv2.minAreaRect(contour)[0], 1), poses)


def _by_its_paper(view: Array) -> Array:
    """A view in Y, Cr and Cb, lit so that the paper of the card in its middle is a middle gray."""
    (left, top), (right, bottom) = (_VIEW - _CARD) // 2 + 3, (_VIEW + _CARD) // 2 - 3
    face = view[top:bottom:3, left:right:3].reshape(-1, 3)
    paper = face[face.min(1).argsort()[len(face) // 2 : -len(face) // 10]].mean(0)
    return cv2.cvtColor(cv2.transform(view, np.diag(128 / (paper + 1))), cv2.COLOR_RGB2YCrCb)


def _is_part_of_a_card(contour: Array, view: Array, paper: Array, free: Array) -> bool:
    """It is no larger than a card, has clean edges wherever no other card lies on it, and has ink inside them."""
    leaves_the_view = contour.min() == 0 or contour.max() == _VIEW - 1
    if leaves_the_view or (np.sort(cv2.minAreaRect(contour)[1]) > 1.3 * np.sort(_CARD)).any():
        return False
    hull = np.zeros_like(paper)
    cv2.fillConvexPoly(hull, cv2.convexHull(contour), (255,))
    shown, uncovered = hull > 0, free > 0
    inner = cv2.erode((shown | ~uncovered).astype(np.uint8), _square(5)) > 0
    edge, inside = shown & uncovered & ~inner, shown & uncovered & inner
    around = uncovered & (cv2.dilate(hull, _square(9)) > cv2.dilate(hull, _square(5)))
    if not edge.any() or not around.any() or np.mean(paper[edge] > 0) < 0.75:
        return False
    color = np.median(view[shown & (paper > 0)], axis=0)
    stands_out = (np.abs(view[around] - color) > (10, 5, 5)).any(1).mean() > 0.85
    light, red, blue = (view[inside] - color).T
    tint = np.hypot(red, blue)
    return bool(stands_out and np.count_nonzero((tint > 3) & (4 * tint - light > 55)) >= _LEAST_INK)


def _poses(contour: Array, extent: Array) -> Iterator[Array]:
    """A card in each corner of the box around a contour, either way round."""
    corners = cv2.boxPoints(cv2.minAreaRect(contour))
    for at, corner in enumerate(corners):
        sides = corners[[at - 1, at - 3]] - corner
        sides /= np.hypot(*sides.T)[:, None]
        for axes in (sides.T * _CARD, sides[::-1].T * _CARD):
            yield np.column_stack([axes / extent, corner + axes.sum(1) / 2])


def _read(
    picture: Pyramid, patch: PaperPatch, beside: Candidate, board: Sequence[Candidate], progress: Progress
) -> Candidate | None:
    poses = patch.poses
    for mirrors in (1, 1, 4):
        candidates = [each for each in look(picture, poses, progress, mirrors) if not any(map(each.overlaps, board))]
        candidates.sort(key=lambda each: -each.belief)
        poses = [each.pose for each in candidates[:2]]
    fitting = (each for each in candidates if each.is_legible and 0.8 < each.size / beside.size < 1.25)
    return next((each for each in fitting if each.belief > 0.99), None)


def _square(side: int) -> Array:
    return np.ones((side, side), np.uint8)
