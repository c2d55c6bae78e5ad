"""Tells a screenshot from a photo. A screenshot's colors and its grid can be taken at their word."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from setgui.set.boards.picture.board_choice import trust
from setgui.set.boards.picture.candidates import Candidate
from setgui.set.boards.picture.crops import Pyramid
from setgui.set.boards.picture.networks import Array

_MOST_TILT = 0.035


def is_drawn(picture: Pyramid, candidates: Sequence[Candidate]) -> bool:
    """A screenshot has level cards whose paper is all one color. A photo hardly ever has both."""
    cards = [each for each in candidates if trust(each) > 0.5]
    tilts = [0 if _has_no_way_round(each) else _tilt(each.pose) for each in cards]
    if not cards or np.median(tilts) > _MOST_TILT:
        return False
    papers = np.array([np.median(picture.crop(each.pose)[12:-12:3, 14:-14:3], axis=(0, 1)) for each in cards])
    differences = np.abs(papers[:, None] - papers).max(-1)
    if not picture.flat:
        small, large = np.percentile([each.size for each in cards], [25, 75])
        return bool(len(cards) >= 6 and large < 1.1 * small and (differences <= 1).mean(1).max() > 1 / 2)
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


def _has_no_way_round(candidate: Candidate) -> bool:
    """As a lone circle has none."""
    return candidate.is_compact and candidate.likeliest[0] == 0


def _tilt(pose: Array) -> float:
    return float(np.abs(pose[:, 0]).min() / np.abs(pose[:, 0]).max())


def _is_stacked(pose: Array) -> bool:
    """Whether the card's symbols lie one above the other."""
    return bool(abs(pose[1, 0]) > abs(pose[0, 0]))
