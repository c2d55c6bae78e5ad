"""Everything in a picture that looks like a card: the finder points, then the namer looks closely."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from setgui.language import tr
from setgui.progress import Progress
from setgui.set.boards.picture import networks
from setgui.set.boards.picture.crops import Pyramid, on_white
from setgui.set.boards.picture.networks import Array
from setgui.set.boards.picture.reading import Outline

_MOST_PIXELS = 600_000  # of the finest scale that the finder searches
_MOST_ZOOM = 1.6
_SCALE_STEP = 1.55  # well under LONGEST / SHORTEST, so most cards get two chances
_MARGIN = 16
_LEAST_HEAT, CLEAR_HEAT = 0.2, 0.85
_ENOUGH_CLEAR = 8  # clear leads that show how large the cards are
_MOST_LEADS, _SPARE_LEADS = 160, 30
_LEAST_BELIEF, _CERTAIN = 0.05, 0.98
_BATCH = 16
_ROW_WIDTHS = 1.2, 2.8, 3.6  # of one, two and three symbols, in symbol widths
_MIRRORS = [np.eye(2, 3) * [[x], [y]] for x, y in ((1, 1), (-1, -1), (1, -1), (-1, 1))]


@dataclass(frozen=True, eq=False)
class Candidate:
    pose: Array
    heat: float  # the finder's trust, from 0 to 1
    belief: float  # the namer's chance that this is a card
    chances: Array  # of each number, of each color and of each shading
    forms: Array  # the chance of each of `networks.FORMS`
    covered: float  # the chance that something lies on a symbol
    extent: Array  # the card's size, in the pose's units
    ink: Array  # RGB, from 0 to 1

    @property
    def center(self) -> Array:
        return self.pose[:, 2]

    @cached_property
    def size(self) -> float:
        """The side of a square as large as a symbol's box."""
        return float(np.sqrt(abs(np.linalg.det(self.pose[:, :2]))))

    @cached_property
    def likeliest(self) -> tuple[int, ...]:
        """Its number, color, shading and form, going by its own looks alone."""
        return (*self.chances.argmax(1), int(self.forms.argmax()))

    @cached_property
    def sureness(self) -> Array:
        """The chance of each of `likeliest`."""
        return np.append(self.chances.max(1), self.forms.max())

    @property
    def breadth(self) -> float:
        """A symbol's width, as a share of its length."""
        return float(np.hypot(*self.pose[:, 0])) / networks.symbol_length(self.pose)

    @property
    def is_compact(self) -> bool:
        """Its symbols are about as wide as they are long, like circles and squares."""
        return self.breadth > 0.75

    @property
    def is_legible(self) -> bool:
        """The namer takes it for a card, and has a good idea of every feature."""
        return bool(self.belief > 0.95 and self.sureness.min() > 0.75)

    @property
    def is_plain(self) -> bool:
        """Both networks are sure of it, in every feature."""
        return bool(self.heat > CLEAR_HEAT and self.belief > 0.95 and self.sureness.min() > 0.95)

    def outline(self, scale: float = 1) -> Outline:
        """Its corners in a copy of the picture at this scale."""
        return tuple((float(x), float(y)) for x, y in (self.box(self.extent) + 0.5) * scale)

    def overlaps(self, other: Candidate) -> bool:
        """Cards may lie over each other, but their symbols do not. A doubtful card must keep further off."""
        sure = min(self.belief, other.belief) > 0.95
        first, second = (np.array([_ROW_WIDTHS[each.likeliest[0] if sure else -1], 1]) for each in (self, other))
        return _shared(self.box(first), other.box(second)) > 0.2

    def lies_over(self, other: Candidate) -> bool:
        """Whether either card hides a good part of the other."""
        return _shared(self.box(self.extent), other.box(other.extent)) > 0.2

    def box(self, extent: Array) -> Array:
        """The corners of a box of this size around its middle."""
        box: Array = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * extent / 2 @ self.pose[:, :2].T + self.center
        return box


def _shared(first: Array, second: Array) -> float:
    """The share of the smaller of two convex outlines that lies in the other."""
    first, second = first.astype(np.float32), second.astype(np.float32)
    area, _ = cv2.intersectConvexConvex(first, second)
    return area / max(1, min(cv2.contourArea(first), cv2.contourArea(second)))


def find_candidates(picture: Pyramid, progress: Progress) -> list[Candidate]:
    """Likely and unlikely cards, none on top of another, the most trusted first."""
    leads: list[tuple[float, Array]] = []
    for scale in sorted(_scales(picture)):
        progress.report(tr("Looking for cards"), 0.3)
        clear = [networks.symbol_length(pose) for heat, pose in leads if heat > CLEAR_HEAT]
        if len(clear) >= _ENOUGH_CLEAR and min(clear) * scale > 1.7 * networks.LONGEST:
            break  # whatever this scale shows is far too small to belong with them
        leads += _leads(picture, scale)
    leads = _worth_a_look(leads)
    progress.report(tr("Reading the cards"), 0.6)
    candidates = [
        replace(candidate, heat=heat)
        for (heat, _), candidate in zip(leads, look(picture, [pose for _, pose in leads], progress), strict=True)
    ]
    # Each look centers the next one better. The last is longer for a card that is not yet beyond doubt.
    candidates = _apart(_look_again(picture, candidates, progress, 1))
    certain = [each for each in candidates if each.belief > _CERTAIN and each.sureness.min() > _CERTAIN]
    rest = [each for each in candidates if each not in certain]
    return _apart(_look_again(picture, certain, progress, 2) + _look_again(picture, rest, progress, len(_MIRRORS)))


def _look_again(picture: Pyramid, candidates: list[Candidate], progress: Progress, mirrors: int) -> list[Candidate]:
    hopeful = [each for each in candidates if each.belief > _LEAST_BELIEF or each.heat > 0.6]
    hopeful = [each for each in hopeful if picture.holds(each.center)]
    closer = look(picture, [each.pose for each in hopeful], progress, mirrors)
    return [replace(new, heat=old.heat) for old, new in zip(hopeful, closer, strict=True)]


def look(picture: Pyramid, poses: Sequence[Array], progress: Progress, mirrors: int = 1) -> list[Candidate]:
    """What the namer makes of each pose. Mirror images that it reads differently lower its chances."""
    candidates: list[Candidate] = []
    for start in range(0, len(poses), _BATCH // mirrors):
        progress.check()
        some = poses[start : start + _BATCH // mirrors]
        candidates += name_crops([on_white(picture.crop(pose), picture.flat) for pose in some], some, mirrors)
    return candidates


def name_crops(crops: Sequence[Array], poses: Sequence[Array], mirrors: int) -> list[Candidate]:
    """What the namer makes of crops that were taken at these poses."""
    inputs = [networks.namer_input(crop) for crop in crops]
    batch = [each[:: int(m[1, 1]), :: int(m[0, 0])] for each in inputs for m in _MIRRORS[:mirrors]]
    outputs = networks.run("namer", np.stack(batch)).reshape(len(crops), mirrors, -1)
    return list(map(_candidate, poses, outputs))


def _candidate(pose: Array, outputs: Array) -> Candidate:
    nudges = np.eye(2, 3) + outputs[:, networks.NUDGE].reshape(-1, 2, 3) * networks.NUDGE_UNITS
    unmirrored = [networks.compose(networks.compose(m, nudge), m) for m, nudge in zip(_MIRRORS, nudges, strict=False)]
    return Candidate(
        pose=networks.compose(pose, np.mean(unmirrored, axis=0)),
        heat=0,
        belief=float(_chance(outputs[:, networks.IS_CARD]).mean()),
        chances=_shares(outputs[:, networks.NUMBER.start : networks.SHADING.stop].reshape(-1, 3, 3)),
        forms=_shares(outputs[:, networks.FORM]),
        covered=float(_chance(outputs[:, networks.IS_COVERED]).mean()),
        extent=np.exp(outputs[:, networks.EXTENT].mean(0) / 3) * networks.USUAL_EXTENT,
        ink=outputs[:, networks.INK].mean(0) / 3 + 0.5,
    )


def _chance(logit: Array) -> Array:
    chance: Array = (1 + np.tanh(logit / 2)) / 2
    return chance


def _shares(logits: Array) -> Array:
    """The chance of each value, as a mean over the mirror images."""
    odds = np.exp(logits.astype(float) - logits.max(-1, keepdims=True))
    shares: Array = (odds / odds.sum(-1, keepdims=True)).mean(0)
    return shares


def _scales(picture: Pyramid) -> Iterator[float]:
    scale = min(_MOST_ZOOM, (_MOST_PIXELS / (picture.width * picture.height)) ** 0.5)
    while scale * min(picture.width, picture.height) > 1.3 * networks.SHORTEST:
        yield scale
        scale /= _SCALE_STEP


def _leads(picture: Pyramid, scale: float) -> Iterator[tuple[float, Array]]:
    framed = cv2.copyMakeBorder(picture.at_scale(scale), _MARGIN, _MARGIN, _MARGIN, _MARGIN, cv2.BORDER_REPLICATE)
    output = networks.run("finder", networks.finder_input(framed)[None])[0]
    heat = _chance(output[..., 0])
    for row, column in np.argwhere((heat > _LEAST_HEAT) & (heat == cv2.dilate(heat, np.ones((3, 3), np.uint8)))):
        pose = networks.decode_pose(output[row, column, 1:], column, row)
        pose[:, 2] -= _MARGIN
        yield float(heat[row, column]), networks.scaled(pose, 1 / scale)


def _worth_a_look(leads: list[tuple[float, Array]]) -> list[tuple[float, Array]]:
    """Drops repeats from neighboring scales, specks beside clear cards, and all but a few of the faint."""
    clear = sorted(networks.symbol_length(pose) for heat, pose in leads if heat > CLEAR_HEAT)
    least = 0.35 * clear[-_ENOUGH_CLEAR] if len(clear) >= _ENOUGH_CLEAR else 0
    most = min(_MOST_LEADS, len(clear) + _SPARE_LEADS)
    kept: list[tuple[float, Array]] = []
    poses = np.full((most, 2, 3), np.inf)
    for heat, pose in sorted(leads, key=lambda lead: -lead[0]):
        length = networks.symbol_length(pose)
        turned = pose * (-1, -1, 1)
        nearest = min(np.abs(poses - each).max(axis=(1, 2)).min() for each in (pose, turned))
        if length > least and nearest > 0.25 * length:
            poses[len(kept)] = pose
            kept.append((heat, pose))
            if len(kept) == most:
                break
    return kept


def _apart(candidates: list[Candidate]) -> list[Candidate]:
    """Of candidates that overlap, keeps the most trusted. One of an odd size gives way."""
    sizes = [each.size for each in candidates if each.is_plain]
    usual = np.median(sizes) if len(sizes) >= 5 else None

    def merit(candidate: Candidate) -> float:
        is_odd = usual is not None and not 0.6 < candidate.size / usual < 1.6
        return candidate.belief * (1 + candidate.heat) - (0.3 if is_odd else 0)

    kept: list[Candidate] = []
    for candidate in sorted(candidates, key=merit, reverse=True):
        if not any(map(candidate.overlaps, kept)):
            kept.append(candidate)
    return kept
