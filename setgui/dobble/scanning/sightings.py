"""Reads every card of a scan, and keeps the names and the corrections that its sightings had before."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from math import hypot, log

import cv2
import numpy as np

from setgui.dobble.scanning.cutting import as_png, pixels_of
from setgui.dobble.scanning.ellipses import Array
from setgui.dobble.scanning.grouping import Face
from setgui.dobble.scanning.identifying import Identified, Match, identify
from setgui.dobble.scanning.lighting import RIM, distances
from setgui.dobble.scanning.pieces import SIDE
from setgui.dobble.scanning.scan import UNNAMED, CardPlace, Scan, SeenCard, Sighting, unused_names
from setgui.progress import Progress

_LEAST_LIKENESS = (1.8, 1.5, 1.15)  # of a sure match with a symbol on one other card, on two, and on more
_CLOSE = 0.25  # a lead in likeness that does not rule the other symbol out
_FEW = 3  # cards, from which on the gaps between symbols can tell their number
_WELL_CHECKED = 12  # cards, from which on the rule bears out the number of symbols

Cards = list[list[CardPlace]]  # the places that show each card, the best first


def read_cards(scan: Scan, taken: Collection[str], progress: Progress) -> tuple[Scan, Cards]:
    """New symbols get names that are not `taken`."""
    wanted = {place: seen for place, seen in scan.cards() if seen.left_out != "dropped"}
    places: dict[Face, CardPlace] = {}
    for done, (place, seen) in enumerate(wanted.items()):
        progress.report("Cutting out the symbols", done / len(wanted))
        card = cv2.resize(pixels_of(seen.picture), (SIDE, SIDE), interpolation=cv2.INTER_AREA)
        places[Face(card, seen.visible, seen.has_edge)] = place
    before = {face: wanted[place] for face, place in places.items()}
    marked = {face for face, seen in before.items() if seen.marked}
    known = {face for face, seen in before.items() if seen.sightings and not seen.left_out}
    found = identify(list(places), known, marked, progress)
    usual = float(np.median([m.likeness for matches in found.matches.values() for m in matches if m.likeness] or [3.5]))
    read = {
        face: [_sighting(face, before[face], *each, usual) for each in zip(face.groups, matches, strict=True)]
        for face, matches in found.matches.items()
    }
    names = _names(found, read, before, taken)
    for face, place in places.items():
        seen = before[face]
        if face in read:
            named = [
                new._replace(symbol=names[m.symbol]) for new, m in zip(read[face], found.matches[face], strict=True)
            ]
            sightings = tuple(_with_corrections(sighting, seen) for sighting in named)
            accepted = seen.accepted and {sighting.symbol for sighting in sightings} - {""} == set(seen.symbols)
            seen = replace(seen, sightings=sightings, regions=as_png(_regions(face)), left_out="", accepted=accepted)
        else:
            seen = replace(seen, sightings=(), regions=None, left_out=found.left_out[face])
        scan = scan.with_card(place, seen)
    scan = _without_coins(scan)
    clear = len(found.cards) >= (_FEW if found.count_is_clear else _WELL_CHECKED)
    cards = [[places[face] for face in card] for card in found.cards]
    return replace(scan, per_card=found.per_card, count_is_clear=clear), sorted(cards, key=min)


def _without_coins(scan: Scan) -> Scan:
    """What is unlike the cards, and far smaller than those beside it, is not worth a warning."""
    for place, seen in list(scan.cards()):
        beside = [card.pixels for card in scan.photos[place.photo].cards if not card.left_out]
        if seen.left_out in ("unlike", "other edition") and seen.pixels < 0.5 * min(beside, default=0):
            scan = scan.with_card(place, replace(seen, left_out="no card"))
    return scan


def _sighting(face: Face, seen: SeenCard, group: int, match: Match, usual: float) -> Sighting:
    """Still without its name. `usual` is the likeness of most matches in these photos."""
    mask = face.pieces.mask(group)
    (x, y), radius = cv2.minEnclosingCircle(cv2.findNonZero(mask))
    around = cv2.dilate(mask, np.ones((5, 5), np.uint8)) > 0
    quality = (
        log(face.pieces.area(group) ** 0.5 * min(seen.pixels, 3 * SIDE) / SIDE * (face.sharpness + 0.01))
        + 0.7 * min(match.likeness or usual, usual)  # one that lacks a part, or has glare, is less like the others
        - 8 * face.pieces.noise
    )
    if (face.pieces.labels[around] > 0).sum() > mask.sum():
        quality -= 0.4  # it touches another symbol
    if around[distances(SIDE) > RIM].any() or (seen.visible < 0.99 and _has_cut_edge(face, mask)):
        quality -= 2
    if match.likeness:
        lead = match.likeness - match.rival
        least = _LEAST_LIKENESS[min(match.others, len(_LEAST_LIKENESS)) - 1]
        doubtful = match.likeness < least or lead < (_CLOSE if match.likeness > _LEAST_LIKENESS[0] else 2 * _CLOSE)
    else:
        doubtful = match.rival > usual - 0.9
    x, y, radius = (round(value / SIDE, 3) for value in (x, y, radius))
    return Sighting("", x, y, radius, round(quality, 2), doubtful)


def _has_cut_edge(face: Face, mask: np.ndarray) -> bool:
    """Whether a symbol reaches the part of its card that was outside the photo, which is pure white up to the rim."""
    blank = cv2.erode((face.pieces.card.min(axis=2) >= 254).astype(np.uint8), np.ones((9, 9), np.uint8))
    _, regions = cv2.connectedComponents(blank)
    return bool(mask[cv2.dilate((regions == regions[0, 0]).astype(np.uint8), np.ones((19, 19), np.uint8)) > 0].any())


def _regions(face: Face) -> Array:
    regions = np.zeros((SIDE, SIDE), np.uint8)
    for number, group in enumerate(face.groups, 1):
        regions[face.pieces.mask(group) > 0] = number
    return regions


def _earlier(sighting: Sighting, earlier: Sequence[Sighting]) -> Sighting | None:
    """The sighting that was in the same place when the card was last read."""
    same = (old for old in earlier if hypot(old.x - sighting.x, old.y - sighting.y) < 0.5 * sighting.radius)
    return next(same, None)


def _with_corrections(sighting: Sighting, before: SeenCard) -> Sighting:
    old = _earlier(sighting, before.sightings)
    if old and old.corrected:
        sighting = sighting._replace(symbol=old.symbol, corrected=True, doubtful=False)
    if old and old.chosen and old.symbol == sighting.symbol:
        sighting = sighting._replace(cut_out=old.cut_out, chosen=True)
    return sighting


def _names(
    found: Identified, read: dict[Face, list[Sighting]], before: dict[Face, SeenCard], taken: Collection[str]
) -> dict[int, str]:
    """Each symbol keeps the name that most of its sightings had, and one that the user gave comes first."""
    votes: Counter[tuple[int, str]] = Counter()
    in_order = [face for face in before if face in read]
    for face in in_order:
        for sighting, match in zip(read[face], found.matches[face], strict=True):
            if (old := _earlier(sighting, before[face].sightings)) and old.symbol:
                weight = 100 if old.symbol.startswith(UNNAMED) else 1000
                votes[match.symbol, old.symbol] += 1 if old.corrected else weight
    names: dict[int, str] = {}
    for (symbol, name), _ in votes.most_common():
        if symbol not in names and name not in names.values():
            names[symbol] = name
    unused = unused_names({*taken, *(name for _, name in votes)})
    for face in in_order:
        for match in found.matches[face]:
            if match.symbol not in names:
                names[match.symbol] = next(unused)
    return names
