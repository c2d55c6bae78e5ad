"""The ink on a whitened card: its pieces, and the likely ways in which they make up symbols."""

from itertools import combinations

import cv2
import numpy as np

from setgui.dobble.bits import members
from setgui.dobble.making.paper import Shape
from setgui.dobble.scanning.figures import RIM, Array, distances

SIDE = 320  # pixels across a card

_MOST_PIECES = 120  # before any is split; a byte numbers them all
_SPECK = 10  # pixels
_CORE = 70  # pixels: the least that is split off as a possible symbol
_SPARE_PARTS = 5  # beyond the number of symbols, among which other groupings are tried
_AROUND = np.ones((3, 3), np.uint8)


def ink_of(card: Array) -> Array:
    """How far each pixel is from white, from 0 to 1."""
    red, green, blue = cv2.split(card)
    return 1 - cv2.min(cv2.min(red, green), blue).astype(np.float32) / 255


class Pieces:
    """A group of pieces is an integer with a bit for each. Joining the nearest in turn gives ever fewer groups."""

    def __init__(self, card: Array, shape: Shape) -> None:
        self.card = card
        self.distances = distances(SIDE, shape)
        ink = cv2.GaussianBlur(ink_of(card), (0, 0), 0.7)
        self.noise = _noise(ink, self.distances)
        self.labels = _label(ink, self.noise, self.distances)  # 0 is paper, and 1 the first piece
        self.count = int(self.labels.max())
        inked = self.labels > 0
        owners, darkness = self.labels[inked] - 1, 255 - card[inked]
        self._areas = np.bincount(owners, minlength=self.count).astype(float)
        self._inks = np.stack([np.bincount(owners, darkness[:, c], self.count) for c in range(3)], axis=1)
        self._gaps = _gaps(self.labels, self.count, ink)
        self.costs: dict[int, float] = {}  # of the join that leaves this many groups
        self._groupings: dict[int, list[int]] = {}
        self._join_all()

    def grouping(self, count: int) -> list[int]:
        """The likeliest `count` groups, or as many as there are pieces. The one joined last is at the end."""
        return self._groupings[min(count, self.count)]

    def choices(self, count: int) -> list[int]:
        """Groups that may be symbols, on a card that has `count` of them."""
        sizes = range(max(1, count - 2), count + _SPARE_PARTS + 1)
        found = dict.fromkeys(group for size in sizes for group in self.grouping(size))
        groups = list(found)
        holds = np.array([[group >> piece & 1 for piece in range(self.count)] for group in groups], bool)
        to_pieces = np.array([self._gaps[held].min(axis=0) for held in holds])
        gaps = np.array([to_pieces[:, held].min(axis=1) for held in holds])
        areas, inks = holds @ self._areas, holds @ self._inks
        costs = _cost(gaps, areas[:, None], areas, inks[:, None], inks).tolist()
        pairs = [(costs[i][j], a | b) for (i, a), (j, b) in combinations(enumerate(groups), 2) if not a & b]
        joined = sorted(pair for pair in pairs if pair[1] not in found)
        return list(found | dict.fromkeys(group for _, group in joined[:10]))

    def area(self, group: int) -> float:
        return float(self._areas[list(members(group))].sum())

    def mask(self, group: int) -> Array:
        table = np.zeros(256, np.uint8)
        table[[piece + 1 for piece in members(group)]] = 1
        return cv2.LUT(self.labels, table)

    def _join_all(self) -> None:
        groups = {piece: 1 << piece for piece in range(self.count)}
        gaps, areas, inks = self._gaps.copy(), self._areas.copy(), self._inks.copy()
        costs = _cost(gaps, areas[:, None], areas, inks[:, None], inks)
        np.fill_diagonal(costs, np.inf)
        self._groupings[self.count] = list(groups.values())
        while len(groups) > 1:
            a, b = divmod(int(costs.argmin()), self.count)
            groups[a] = groups.pop(a) | groups.pop(b)
            self.costs[len(groups)] = float(costs[a, b])
            self._groupings[len(groups)] = list(groups.values())
            gaps[a] = gaps[:, a] = np.minimum(gaps[a], gaps[b])
            areas[a] += areas[b]
            inks[a] += inks[b]
            others = list(groups)[:-1]
            costs[b] = costs[:, b] = np.inf
            costs[a, others] = costs[others, a] = _cost(gaps[a], areas[a], areas, inks[a], inks)[others]


def _cost(gap: Array, first_area: Array, second_area: Array, first_ink: Array, second_ink: Array) -> Array:
    """Pieces of one symbol tend to be close, of one color, and one of them small."""
    first, second = (ink / (np.linalg.norm(ink, axis=-1, keepdims=True) + 1e-6) for ink in (first_ink, second_ink))
    unlike = np.minimum(np.linalg.norm(first - second, axis=-1), 0.4)
    small = np.minimum(np.minimum(first_area, second_area), 900) / 900
    return gap * small**0.5 * (1 + 3 * unlike)  # type: ignore[no-any-return]


def _noise(ink: Array, distances: Array) -> float:
    """How much bare paper looks like ink."""
    clear = (cv2.erode((ink < 0.15).astype(np.uint8), _AROUND, iterations=5) > 0) & (distances < 0.93)
    return float(np.percentile(ink[clear][::5], 85)) if clear.any() else 0.1


def _label(ink: Array, noise: float, distances: Array) -> Array:
    """Numbers the pieces. What touches is split where it is palest or thinnest, to be joined again if it belongs."""
    faint = min(0.035 + 1.6 * noise, 0.2)
    marks = _without_dirt(ink > faint, ink, 1.4 * faint + 0.025, distances)
    contours, _ = cv2.findContours(marks, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    labels = np.zeros(ink.shape, np.uint8)
    count = 0
    for contour in sorted(contours, key=cv2.contourArea, reverse=True)[:_MOST_PIECES]:
        left, top, width, height = cv2.boundingRect(contour)
        box = np.s_[top : top + height, left : left + width]
        shape = cv2.drawContours(np.zeros((height, width), np.uint8), [contour], 0, 1, -1, offset=(-left, -top))
        for part in _split(shape, ink[box]) if count < 20 else [shape > 0]:
            count += 1
            labels[box][part] = count
    return labels


def _without_dirt(marks: Array, ink: Array, strong: float, distances: Array) -> Array:
    """Drops specks, stains too faint to be print, and whatever runs along the rim: its shadow, or a printed border."""
    count, labels, boxes, _ = cv2.connectedComponentsWithStats(marks.astype(np.uint8))
    areas = boxes[:, cv2.CC_STAT_AREA]
    printed = np.bincount(labels[ink > strong], minlength=count) >= 4
    inner = np.bincount(labels[distances < 0.88], minlength=count)
    at_rim = np.bincount(labels[distances > RIM - 0.02], minlength=count) > 0
    border = (inner < 0.15 * areas) & (at_rim | (boxes[:, 2:4].max(axis=1) > SIDE / 3))
    kept = printed & (areas >= _SPECK) & ~border
    kept[0] = False
    return kept.astype(np.uint8)[labels]  # type: ignore[no-any-return]


def _split(shape: Array, ink: Array, again: bool = True) -> list[Array]:
    """A filled shape as the parts that grow from its cores: those of strong ink, or else those that are thick."""
    if shape.sum() > 6 * _CORE:
        strong = _filled((ink > max(0.16, 0.42 * np.percentile(ink[shape > 0], 85))) & (shape > 0))
        clear = _filled((ink > 0.14) & (shape > 0))
        for cores in (clear, strong, *(cv2.erode(strong, _AROUND, iterations=depth) for depth in (1, 3, 6, 10))):
            count, labels = cv2.connectedComponents(cores, connectivity=4)
            areas = np.bincount(labels.ravel()) if count > 2 else np.zeros(1)
            large = [core for core in np.argsort(-areas)[:9] if core and areas[core] >= _CORE]
            if len(large) > 1:
                away = [cv2.distanceTransform((labels != core).astype(np.uint8), cv2.DIST_L2, 3) for core in large]
                nearest = np.argmin(away, axis=0)
                parts = [(nearest == place) & (shape > 0) for place in range(len(large))]
                if not again:
                    return parts
                return [piece for part in parts for piece in _split(part.astype(np.uint8), ink, again=False)]
    return [shape > 0]


def _filled(marks: Array) -> Array:
    contours, _ = cv2.findContours(marks.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cv2.drawContours(np.zeros(marks.shape, np.uint8), contours, -1, 1, -1)


def _gaps(labels: Array, count: int, ink: Array) -> Array:
    """The distance between each two neighbouring pieces. For two that touch it is less, the more ink joins them."""
    gaps = np.full((count + 1, count + 1), float(SIDE))
    if count:
        away, nearest = cv2.distanceTransformWithLabels(
            (labels == 0).astype(np.uint8), cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
        )
        owner = np.concatenate([[0], labels[labels > 0]])[nearest]
        joint = np.zeros_like(gaps)
        for here, there in ((np.s_[1:], np.s_[:-1]), (np.s_[:, 1:], np.s_[:, :-1])):
            meet = owner[here] != owner[there]
            pair, apart = (owner[here][meet], owner[there][meet]), away[here][meet] + away[there][meet]
            np.minimum.at(gaps, pair, apart + 2)
            np.add.at(joint, pair, ink[here][meet] * (apart == 0))
        gaps = np.minimum(gaps, gaps.T) / (1 + (joint + joint.T) / 2)
    return gaps[1:, 1:]
