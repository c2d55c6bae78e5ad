"""Tells a screenshot from a photo. A screenshot's colors and its grid can be taken at their word."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from setgui.progress import Progress
from setgui.set.boards.picture.board_choice import trust
from setgui.set.boards.picture.candidates import Candidate, look
from setgui.set.boards.picture.crops import Pyramid
from setgui.set.boards.picture.layout import rows_of
from setgui.set.boards.picture.networks import Array

_MOST_TILT = 0.035
_HEAT_OF_A_CELL = 0.5  # a place in the grid speaks for a card about as much as this trust of the finder


def is_drawn(picture: Pyramid, candidates: Sequence[Candidate]) -> bool:
    """A screenshot has level cards whose paper is all one color. A photo hardly ever has both."""
    cards = [each for each in candidates if trust(each) > 0.5]
    tilts = [0 if _has_no_way_round(each) else _tilt(each.pose) for each in cards]
    if not cards or np.median(tilts) > _MOST_TILT:
        return False
    papers = np.array([np.median(picture.crop(each.pose)[12:-12:3, 14:-14:3], axis=(0, 1)) for each in cards])
    differences = np.abs(papers[:, None] - papers).max(-1)
    if not picture.flat:
        return len(cards) >= 6 and bool((differences <= 1).mean(1).max() > 1 / 2)
    # There is less to prove, which leaves room for selected cards, and for white that compression has soiled.
    slack = np.where(papers.min(1, keepdims=True) >= 240, 8, 1)
    return bool((differences <= slack).mean(1).max() > 1 / 3)


def leveled(candidates: Sequence[Candidate]) -> list[Candidate]:
    """A screenshot's cards without the slight slant that the networks leave. One that is drawn askew stays so."""
    stacked = 2 * sum(_is_stacked(each.pose) * trust(each) for each in candidates) > sum(map(trust, candidates))

    def level(candidate: Candidate) -> Candidate:
        has_no_way_round = _has_no_way_round(candidate)
        if _tilt(candidate.pose) > 0.15 and not has_no_way_round:
            return candidate
        axes = np.diag(np.hypot(*candidate.pose[:, :2]))
        if stacked if has_no_way_round else _is_stacked(candidate.pose):
            axes = axes[::-1]
        return replace(candidate, pose=np.column_stack([axes, candidate.center]))

    return [level(each) for each in candidates]


def with_every_cell(picture: Pyramid, board: Sequence[Candidate], progress: Progress) -> list[Candidate]:
    """A screenshot's board after a look at each cell of its grid that has no card, or one of an odd size or slant.

    The finder is poor at circles, squares and stars. The namer is better, once it is told where to look.
    """
    rows = [each for each in board if each.likeliest[0] > 0 and _tilt(each.pose) == 0]
    if len(rows) < 3:
        return list(board)
    axes = np.median([each.pose[:, :2] for each in rows], axis=0)
    size = float(np.median([each.size for each in rows]))
    usual = [each for each in board if _tilt(each.pose) == 0 and 0.77 < each.size / size < 1.3]
    xs, ys = (_lines(places, size) for places in np.transpose([each.center for each in board]))
    cells = [np.column_stack([axes, cell]) for cell in product(xs, ys)]
    cells = [cell for cell in cells if all(np.hypot(*(cell[:, 2] - each.center)) > size for each in usual)]
    if len(cells) > len(board):  # there is no grid
        return list(board)
    least = 0.9 if len(board) % 3 else 0.99  # a button can lie in an empty cell
    found = [each for each in look(picture, cells, progress, mirrors=2) if each.belief > least]
    found = leveled([replace(each, heat=_HEAT_OF_A_CELL) for each in found])
    found = [each for each in found if 0.7 < each.size / size < 1.4 and not any(map(each.overlaps, usual))]
    return [each for each in board if not any(map(each.overlaps, found))] + found


def _lines(places: Array, size: float) -> list[float]:
    """Where the rows or the columns of a grid lie, given where its cards do."""
    places = np.sort(places)
    return [float(np.median(line)) for line in np.split(places, np.flatnonzero(np.diff(places) > size / 2) + 1)]


def _has_no_way_round(candidate: Candidate) -> bool:
    """As a lone circle has none."""
    return candidate.is_compact and candidate.likeliest[0] == 0


def _tilt(pose: Array) -> float:
    return float(np.abs(pose[:, 0]).min() / np.abs(pose[:, 0]).max())


def _is_stacked(pose: Array) -> bool:
    """Whether the card's symbols lie one above the other."""
    return bool(abs(pose[1, 0]) > abs(pose[0, 0]))


def has_no_gap(cards: Sequence[Candidate], picture: Pyramid) -> bool:
    """Whether the cards fill a grid, but for places at its end that are plainly empty."""
    *full, last = rows_of([each.outline() for each in cards])
    if not full:
        steps = np.diff([cards[index].center[0] for index in last])
        return len(last) >= 3 and bool(steps.max() < 1.5 * steps.min())
    if any(len(row) != len(full[0]) for row in full) or len(last) > len(full[0]):
        return False
    drop = cards[last[0]].center[1] - cards[full[-1][0]].center[1]
    places = [cards[index].pose * (0.6, 0.6, 1) + [[0, 0, 0], [0, 0, drop]] for index in full[-1][len(last) :]]
    return all(picture.crop(pose).std(axis=(0, 1)).max() < 3 for pose in places)
