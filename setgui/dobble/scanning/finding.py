"""Where the round cards lie in a picture."""

from typing import NamedTuple

import cv2
import numpy as np

from setgui.dobble.scanning.ellipses import Arc, Array, Edges, Fit, ellipse_of, radius, reach
from setgui.dobble.scanning.lighting import Paper, distances, measure_paper, straightened
from setgui.progress import Progress

_LONGEST = 1000  # pixels a side, at which cards are looked for
_MOST_ARCS = 1200
_MOST_FAILURES = 25  # guesses in a row that prove to be no card, after which only those of a card's size are tried
# Shares of the outline that have an edge. Up to the first, things that are not round can reach it by chance.
_SURE_EDGE, _CLEAR_EDGE, _FAINT_EDGE = 0.66, 0.55, 0.3


class Found(NamedTuple):
    ellipse: Array
    has_edge: bool  # otherwise only its symbols can show that it is a card


class _Card(NamedTuple):
    fit: Fit
    paper: Paper


def find_cards(rgb: Array, progress: Progress) -> list[Found]:
    """Each thing that is round, plain at its margin, and printed with several marks. In rows."""
    small, scale = _reduced(rgb)
    edges = Edges(small)
    cards: list[_Card] = []
    failures, tried = 0, set()
    for arc in edges.arcs()[:_MOST_ARCS]:
        progress.check()
        if any(_explains(card.fit.ellipse, arc) for card in cards) or (guess := edges.guess(arc)) is None:
            continue
        step = 1.06 ** round(np.log(radius(guess)) / np.log(1.06))
        roughly = (round(step), *np.rint(guess[:, 2] / step * 12))
        worth_trying = failures <= _MOST_FAILURES or _is_card_sized(guess, cards)
        if worth_trying and roughly not in tried and _has_marks(small, guess):
            failures = 0 if _consider(small, edges.fit(guess), _CLEAR_EDGE, cards) else failures + 1
        tried.add(roughly)
        if failures > 2 * _MOST_FAILURES:
            break
    cards = _outermost(cards)
    loose = _around_loose_ink(small, cards)
    for guess in _like_the_others(edges, cards, small.shape[0] * small.shape[1]) + loose:
        progress.check()
        if _is_free(guess, cards) and _has_marks(small, guess):
            _consider(small, edges.fit(guess, (0.22, 0.12, 0.06)), _FAINT_EDGE, cards)
    for guess in loose if cards else ():
        if _is_free(guess, cards):
            _consider(small, Fit(guess, 0, 1), 0, cards)
    found = [Found(c.fit.ellipse, c.fit.support >= _SURE_EDGE and c.fit.visible > 0.45) for c in _outermost(cards)]
    if (whole := _cropped_card(small, [each.ellipse for each in found if each.has_edge])) is not None:
        fitted = (each.ellipse for each in found if 0.9 < radius(each.ellipse) / radius(whole) < 1.3)
        found = [Found(next(fitted, whole), has_edge=True)]
    return _in_rows([each._replace(ellipse=enlarged(each.ellipse, scale)) for each in found])


def fit_card(rgb: Array, guess: Array) -> Array:
    """The outline of a card that the user has pointed out, or their own where no edge shows."""
    small, scale = _reduced(rgb)
    fit = Edges(small).fit(enlarged(guess, 1 / scale), (0.3, 0.2, 0.08))
    return enlarged(fit.ellipse, scale) if fit and fit.support >= _CLEAR_EDGE else guess


def _reduced(rgb: Array) -> tuple[Array, float]:
    height, width = rgb.shape[:2]
    scale = max(1, max(height, width) / _LONGEST)
    size = max(1, round(width / scale)), max(1, round(height / scale))
    return cv2.resize(rgb, size, interpolation=cv2.INTER_AREA), scale


def enlarged(ellipse: Array, scale: float) -> Array:
    """The same ellipse in a picture that is `scale` times as large."""
    return np.asarray(ellipse * scale + np.array([0, 0, (scale - 1) / 2]))


def _is_as_large(card: _Card, ellipse: Array) -> bool:
    return radius(card.fit.ellipse) > 0.6 * radius(ellipse)


def _like_the_others(edges: Edges, cards: list[_Card], area: int) -> list[Array]:
    """Guesses at more cards of the same size, unless one card fills the picture."""
    sizes = [radius(card.fit.ellipse) for card in cards]
    if not sizes or area < 8 * sizes[0] ** 2:
        return []
    return edges.circles(float(np.median(sizes)), len(sizes) + 6)


def _is_card_sized(guess: Array, cards: list[_Card]) -> bool:
    return not cards or any(0.75 < radius(guess) / radius(card.fit.ellipse) < 1.3 for card in cards)


def _is_free(guess: Array, cards: list[_Card]) -> bool:
    return not any(reach(card.fit.ellipse, guess[:, 2]) < 1.4 and _is_as_large(card, guess) for card in cards)


def _explains(card: Array, arc: Arc) -> bool:
    """Whether an arc is this card's edge, or on a symbol. A whole circle inside may be a card on a round table."""
    reaches = reach(card, arc.points[:: len(arc.points) // 4])
    return bool(reaches.max() < 1.07 and (reaches.min() > 0.93 or arc.turn < 4))


def _has_marks(rgb: Array, ellipse: Array) -> bool:
    """A quick look, which spares fitting the curves in a table's grain: some of it is bright and even, and some not."""
    steps = np.linspace(-0.65, 0.65, 20)
    points = np.stack(np.meshgrid(steps, steps), axis=2).reshape(-1, 2) @ ellipse[:, :2].T + ellipse[:, 2]
    x, y = np.clip(points, 0, (rgb.shape[1] - 1, rgb.shape[0] - 1)).astype(int).T
    dark, middle, bright = np.percentile(rgb[y, x].min(axis=1), (3, 75, 92))
    return bool(dark < 0.8 * middle and middle > max(0.75 * bright, 25))


def _has_even_margin(rgb: Array, ellipse: Array) -> bool:
    """Another quick look, which spares measuring the light on a patch of cork or cloth."""
    angles = np.linspace(0, 2 * np.pi, 160)
    points = 0.91 * np.column_stack([np.cos(angles), np.sin(angles)]) @ ellipse[:, :2].T + ellipse[:, 2]
    x, y = points[((points >= 0) & (points < rgb.shape[1::-1])).all(axis=1)].astype(int).T
    levels = rgb[y, x, 1].astype(float) + 20
    return len(levels) > 20 and bool(np.median(abs(np.diff(levels)) / levels[1:]) < 0.04)


def _consider(rgb: Array, fit: Fit | None, least_support: float, cards: list[_Card]) -> bool:
    """Add a fit to the cards if it looks like one, and no better fit is in its place."""
    if fit is None or fit.support < least_support or fit.visible < 0.3:
        return False
    if fit.visible < 0.6 and fit.support < _CLEAR_EDGE:
        return False
    rivals = [card for card in cards if _overlap(card.fit.ellipse, fit.ellipse)]
    if any(card.fit.support >= fit.support for card in rivals):
        return False
    if not _has_even_margin(rgb, fit.ellipse):
        return False
    paper = measure_paper(rgb, fit.ellipse)
    if not _is_printed_paper(rgb, fit.ellipse, paper, margin=0.65 if fit.support >= _CLEAR_EDGE else 0.85):
        return False
    cards[:] = [card for card in cards if not any(card is rival for rival in rivals)] + [_Card(fit, paper)]
    return True


def _overlap(first: Array, second: Array) -> bool:
    small, large = sorted((first, second), key=radius)
    return radius(small) > 0.6 * radius(large) and bool(reach(large, small[:, 2]) < 1.15)


def _is_printed_paper(rgb: Array, ellipse: Array, paper: Paper, margin: float) -> bool:
    seen, bare, distance = paper.seen, paper.bare, distances(len(paper.seen))
    if seen.mean() < 0.25 or bare[seen].mean() < 0.28:
        return False
    rings = [seen & (abs(distance - middle) < 0.025) for middle in (0.93, 0.88)]  # some editions print a border
    if max(bare[ring].sum() / max(ring.sum(), 1) for ring in rings) < margin:
        return False
    card, _ = straightened(rgb, ellipse, len(seen))
    ink = seen & (distance < 0.9) & ((card < 0.75 * paper.light).any(axis=2))
    areas = cv2.connectedComponentsWithStats(ink.astype(np.uint8))[2][1:, cv2.CC_STAT_AREA]
    return bool((areas >= 10).sum() >= 2 and ink.sum() > 0.02 * seen.sum())


def _outermost(cards: list[_Card]) -> list[_Card]:
    """Without round symbols, which lie in a card, and without a round table, whose marks are nearly all on cards."""

    def inside(outer: _Card) -> list[_Card]:
        ellipse = outer.fit.ellipse
        return [c for c in cards if not _is_as_large(c, ellipse) and reach(ellipse, c.fit.ellipse[:, 2]) < 1]

    def is_table(outer: _Card) -> bool:
        held = sum(radius(card.fit.ellipse) ** 2 for card in inside(outer)) / radius(outer.fit.ellipse) ** 2
        return held > 0.9 * (1 - float(outer.paper.bare[outer.paper.seen].mean()))

    outers = [card for card in cards if not is_table(card)]
    symbols = {id(card) for outer in outers for card in inside(outer)}
    return [card for card in outers if id(card) not in symbols]


def _ink(rgb: Array) -> Array:
    """Marks on a pale ground."""
    tiny = cv2.resize(rgb, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA) if min(rgb.shape[:2]) > 8 else rgb
    ground = cv2.morphologyEx(tiny, cv2.MORPH_CLOSE, np.ones((max(tiny.shape) // 8 | 1,) * 2, np.uint8))
    ground = cv2.resize(ground, rgb.shape[1::-1])
    red, green, blue = cv2.split(cv2.divide(rgb, ground, scale=255))
    return (cv2.min(cv2.min(red, green), blue) < 165).astype(np.uint8)


def _around_loose_ink(rgb: Array, cards: list[_Card]) -> list[Array]:
    """Circles around groups of marks that are on no card yet: on a white table they show better than the edge."""
    _, _, boxes, centers = cv2.connectedComponentsWithStats(_ink(rgb))
    sizes = boxes[:, 2:4].max(axis=1) / 2
    known = [card.fit.ellipse for card in cards]
    loose = (boxes[:, cv2.CC_STAT_AREA] > 25) & (sizes < max(rgb.shape) / 5)
    for ellipse in known:
        loose &= reach(ellipse, centers) > 1.05
    loose = np.flatnonzero(loose)[np.argsort(-boxes[loose, cv2.CC_STAT_AREA])][:600]
    if len(loose) < 3:
        return []
    places, sizes = centers[loose], sizes[loose]
    typical = float(np.median(sizes[: max(3, len(sizes) // 3)]))
    radii = [float(np.median([radius(ellipse) for ellipse in known]))] if known else [3.5 * typical, 5 * typical]
    guesses: list[Array] = []
    for size in radii:
        tried: list[Array] = []
        for center in places[:40]:
            for _ in range(4):
                near = np.linalg.norm(places - center, axis=1) < size
                center = np.average(places[near], axis=0, weights=sizes[near]) if near.any() else center
            if near.sum() >= 3 and all(np.linalg.norm(center - other) > 0.2 * size for other in tried):
                tried.append(center)
        guesses += [ellipse_of(x, y, size, size) for x, y in tried[:12]]
    return guesses


def _cropped_card(rgb: Array, found: list[Array]) -> Array | None:
    """A picture that is cut down to one card may show none of its edge."""
    height, width = rgb.shape[:2]
    whole = ellipse_of((width - 1) / 2, (height - 1) / 2, width / 2, height / 2)
    covered = sum(radius(ellipse) ** 2 for ellipse in found) / radius(whole) ** 2
    if not 0.8 < width / height < 1.25 or min(width, height) < 60 or covered > 0.2:
        return None
    paper = measure_paper(rgb, whole)
    if not _is_printed_paper(rgb, whole, paper, margin=0.85) or covered > 0.9 * (1 - paper.bare[paper.seen].mean()):
        return None
    ink = _ink(rgb)
    corners = cv2.resize(ink, paper.seen.shape)[distances(len(paper.seen)) > 1.08]
    return None if 0.02 < corners.mean() < 0.5 or _is_ruled(ink) else whole


def _is_ruled(ink: Array) -> bool:
    """Whether several long, thin lines run across a picture, as in a table or a screenshot."""
    length = ink.shape[1] // 6
    long, thick = (cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((rows, length), np.uint8)) for rows in (1, 7))
    lines = long.astype(bool) & ~cv2.dilate(thick, np.ones((15, length), np.uint8)).astype(bool)
    return int(cv2.connectedComponents(lines.astype(np.uint8))[0]) > 6


def _in_rows(found: list[Found]) -> list[Found]:
    rows: list[list[Found]] = []
    for each in sorted(found, key=lambda each: each.ellipse[1, 2]):
        if rows and each.ellipse[1, 2] - rows[-1][0].ellipse[1, 2] < radius(each.ellipse):
            rows[-1].append(each)
        else:
            rows.append([each])
    return [each for row in rows for each in sorted(row, key=lambda each: each.ellipse[0, 2])]
