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
    """From a point to a symbol's box."""
    radius, spot, box = sheet.safe_radius, placed.spot, placed.art.box
    upright = QTransform().rotate(-spot.angle).map(point - QPointF(spot.x, spot.y) * radius)
    half = spot.scale * radius / 2
    return hypot(max(0, abs(upright.x()) - half * box.width), max(0, abs(upright.y()) - half * box.height))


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
    outline = placed.outline(sheet)
    top, right, bottom, left = ((outline.at(corner) + outline.at(corner + 1)) / 2 for corner in range(4))
    middle = (top + bottom) / 2
    if placed.art.box.words:
        return [middle + (side - middle) * _ON_WORDS for side in (bottom, top)]
    return [middle + (side - middle) * _ON_A_PICTURE for side in (bottom, top, left, right)]
