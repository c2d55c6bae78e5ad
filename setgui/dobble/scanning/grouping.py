"""Which pieces of ink on a card make up each of its symbols, and how many symbols a card has."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

import cv2
import numpy as np

from setgui.dobble.bits import members
from setgui.dobble.scanning.cut_outs import pixels_of
from setgui.dobble.scanning.figures import Array
from setgui.dobble.scanning.looks import likeness, symbol_looks
from setgui.dobble.scanning.pieces import SIDE, Pieces, ink_of
from setgui.dobble.scanning.scan import WHOLE, SeenCard
from setgui.files.stored_picture import StoredPicture

FEWEST, MOST = 3, 10  # symbols on a card

_USUAL = 8  # symbols on a card from the shop
_CHANCE = 1.4  # a likeness that unrelated marks reach
_CERTAIN = 2.6
_FEWEST_SAMPLED, _SAMPLE = 5, 24  # cards
_SMALLEST_SYMBOL = 250  # pixels
_ONE_SHORT = 1.3  # what it costs a grouping, in likeness, to have a symbol too few


class Face:
    """One card in one photo, while it is being read. `groups` are its symbols, as far as they are known.

    A card that is `settled` keeps the reading that it has, and only lends its symbols' looks to the others.
    """

    def __init__(self, seen: SeenCard, *, settled: bool = False) -> None:
        self.seen, self.settled = seen, settled
        self.groups: list[int] = []
        self._looks: dict[int, Array] = {}
        if settled and seen.regions:
            looks = _stored_looks(seen.picture, seen.regions)
            self._looks = {1 << number: looks[number] for number, each in enumerate(seen.sightings) if each.symbol}
            self.groups = list(self._looks)

    @cached_property
    def pieces(self) -> Pieces:
        return Pieces(_pixels(self.seen.picture), self.seen.outline.shape)

    @cached_property
    def sharpness(self) -> float:
        slopes = cv2.morphologyEx(ink_of(self.pieces.card), cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
        return float(np.percentile(slopes[::2, ::2], 98))

    @property
    def names(self) -> list[str]:
        """Of its groups, if it is settled."""
        return [sighting.symbol for sighting in self.seen.sightings if sighting.symbol and self.settled]

    def looks(self, groups: Sequence[int] | None = None) -> Array:
        """Of these groups, or of its symbols."""
        groups = self.groups if groups is None else groups
        for group in groups:
            if group not in self._looks:
                self._looks[group] = symbol_looks(self.pieces.card, self.pieces.mask(group))
        return np.array([self._looks[group] for group in groups])

    def log_cost(self, count: int) -> float:
        """Of the join that leaves this many groups. All joins of what touches count as about equally cheap."""
        return float(np.log(self.pieces.costs.get(count, 0) + 1.2))

    def widened(self, group: int) -> Array:
        """The mask of a symbol with the paper around it, where parts too pale to count as ink may lie."""
        own, others = (self.pieces.mask(each) for each in (group, sum(self.groups) - group))
        to_own, to_others = (cv2.distanceTransform(1 - mask, cv2.DIST_L2, 3) for mask in (own, others))
        return ((to_own < 20) & (to_own < to_others) & (to_others > 4)).astype(np.uint8)


def _pixels(picture: StoredPicture) -> Array:
    return cv2.resize(pixels_of(picture), (SIDE, SIDE), interpolation=cv2.INTER_AREA)


@lru_cache(maxsize=200)  # photos often come one after another
def _stored_looks(picture: StoredPicture, regions: StoredPicture) -> list[Array]:
    card, labels = _pixels(picture), pixels_of(regions)[..., 0]
    return [symbol_looks(card, (labels == number).astype(np.uint8)) for number in range(1, labels.max() + 1)]


def symbols_per_card(faces: Sequence[Face]) -> tuple[int, bool]:
    """The count below which pieces that lie far apart would have to be joined, and whether that is clear."""
    costs = np.array([[face.log_cost(count) for count in range(FEWEST - 1, MOST + 1)] for face in faces])
    weights = [face.seen.visible**4 * (1 if face.seen.has_edge else 0.1) + 1e-6 for face in faces]
    steps = np.average(costs[:, :-1] - costs[:, 1:], axis=0, weights=weights)
    second, best = np.sort(steps)[-2:]
    if best > 1.5 * second + 0.2:
        return FEWEST + int(steps.argmax()), True
    sample = [face for face in faces if face.seen.has_edge][:_SAMPLE]
    if len(sample) >= _FEWEST_SAMPLED:  # the symbols touch, so their likeness must decide
        steps = 0.2 * steps + [_matched_once(sample, count) for count in range(FEWEST, MOST + 1)]
    else:
        steps[_USUAL - FEWEST] += 0.2
    return FEWEST + int(steps.argmax()), False


def _matched_once(faces: Sequence[Face], count: int) -> float:
    """The share of pairs of cards with just one symbol in common, if each has this many. Too many would match twice."""
    groups = [face.pieces.grouping(count) for face in faces]
    looks = np.concatenate([face.looks(each) for face, each in zip(faces, groups, strict=True)])
    starts = np.cumsum([0, *map(len, groups[:-1])])
    alike = (likeness(looks, looks) > _CERTAIN - 0.4).astype(int)
    shared = np.add.reduceat(np.add.reduceat(alike, starts), starts, axis=1)
    short = np.mean([len(each) < count for each in groups])
    return float((shared[np.triu_indices(len(faces), 1)] == 1).mean() - 0.2 * short)


def regroup(face: Face, per_card: int, others: Array, so_far: Array) -> bool:
    """Choose the grouping whose symbols look most like `others`, and say whether it is a new one.

    `others` are the looks of symbols on other cards, and `so_far` the best likeness of each present group to them.
    """
    if not len(others) or (len(face.groups) == per_card and so_far.min() > _CERTAIN):
        return False
    pieces = face.pieces
    choices = pieces.choices(per_card)
    likeliest = pieces.grouping(per_card)
    matches = np.clip(likeness(face.looks(choices), others).max(axis=1) - _CHANCE, 0, 2)
    worth = {group: match + (0.25 if group in likeliest else 0) for group, match in zip(choices, matches, strict=True)}
    dirt = {group: 0.3 + pieces.area(group) / 150 for group in choices if pieces.area(group) < 300}

    @cache
    def best(left: int, wanted: int) -> tuple[float, tuple[int, ...]]:
        if not left:
            return -(_ONE_SHORT if face.seen.visible >= WHOLE else 0) * wanted, ()
        first = 1 << next(iter(members(left)))
        ways: list[tuple[float, tuple[int, ...]]] = [(-np.inf, ())]
        for group in choices:
            if group & first and not group & ~left:
                if wanted:
                    total, rest = best(left & ~group, wanted - 1)
                    ways.append((total + worth[group], (group, *rest)))
                if group in dirt:
                    total, rest = best(left & ~group, wanted)
                    ways.append((total - dirt[group], rest))
        return max(ways)

    chosen = best((1 << pieces.count) - 1, per_card)[1]
    if not chosen or set(chosen) == set(face.groups):
        return False
    face.groups = list(chosen)
    return True


def known_symbols(face: Face, others: Array, least: float) -> list[tuple[int, int]]:
    """The groups of a face that are at least that much like one of the looks `others`, each with the place of that."""
    pieces = face.pieces
    groups = dict.fromkeys(group for count in range(1, 2 * MOST) for group in pieces.grouping(count))
    choices = [group for group in groups if pieces.area(group) > _SMALLEST_SYMBOL]
    if not choices:
        return []
    alike = likeness(face.looks(choices), others)
    known: list[tuple[int, int]] = []
    for row in np.argsort(-alike.max(axis=1)):
        if alike[row].max() >= least and not any(choices[row] & group for group, _ in known):
            known.append((choices[row], int(alike[row].argmax())))
    return known
