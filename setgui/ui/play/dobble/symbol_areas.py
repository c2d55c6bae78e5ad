"""Places on a card in relation to its symbols, in millimetres from its centre."""

from functools import lru_cache
from math import hypot

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from setgui.dobble.making.paper import Sheet
from setgui.paint.dobble.faces import Face, Placed

# How far a key is from a symbol's middle towards the edge of its box, which has room to spare.
_ON_A_PICTURE, _ON_WORDS = 0.62, 0.8


def distance(point: QPointF, placed: Placed, sheet: Sheet) -> float:
    """From a point to a symbol's box, or to its circle if it is round."""
    frame, half_width, half_height = frame_of(placed, sheet)
    upright = frame.inverted()[0].map(point)
    if placed.art.box.disc:
        return max(0, hypot(upright.x(), upright.y()) - half_width)
    return hypot(max(0, abs(upright.x()) - half_width), max(0, abs(upright.y()) - half_height))


@lru_cache(maxsize=8)
def key_places(face: Face, sheet: Sheet) -> dict[str, QPointF]:
    """Where to show each symbol's key: on its side that is furthest from the others, so that it is plainly its own."""

    def best_place(placed: Placed) -> QPointF:
        others = [other for other in face if other is not placed]
        return max(
            _sides(placed, sheet), key=lambda side: min((distance(side, other, sheet) for other in others), default=0)
        )

    return {placed.symbol: best_place(placed) for placed in face}


def _sides(placed: Placed, sheet: Sheet) -> list[QPointF]:
    """Words have only their top and bottom, where a key hides no letter."""
    frame, half_width, half_height = frame_of(placed, sheet)
    if placed.art.box.words:
        return [frame.map(QPointF(0, down * half_height) * _ON_WORDS) for down in (1, -1)]
    sides = (0, half_height), (0, -half_height), (half_width, 0), (-half_width, 0)
    return [frame.map(QPointF(*side) * _ON_A_PICTURE) for side in sides]


def frame_of(placed: Placed, sheet: Sheet) -> tuple[QTransform, float, float]:
    """From the symbol's own upright middle to the card, and half its width and height."""
    radius, spot, box = sheet.safe_radius, placed.spot, placed.art.box
    half = spot.scale * radius / 2
    return (
        QTransform().translate(spot.x * radius, spot.y * radius).rotate(spot.angle),
        half * box.width,
        half * box.height,
    )
