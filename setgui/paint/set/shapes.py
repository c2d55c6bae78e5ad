"""The outlines of the three Set symbols, in a box one unit high and centred on the origin."""

from functools import cache
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

WIDTH = 0.48

# Half of the squiggle, as Bézier curves from its top left tip. The other half is this one turned about the centre.
_SQUIGGLE_START = (-0.240, -0.405)
_SQUIGGLE_HALF = (
    ((-0.240, -0.470), (-0.150, -0.500), (-0.075, -0.500)),
    ((0.080, -0.500), (0.205, -0.390), (0.205, -0.225)),
    ((0.205, -0.090), (0.125, -0.010), (0.125, 0.120)),
    ((0.125, 0.270), (0.240, 0.325), (0.240, 0.405)),
)


@cache
def outline(shape: str) -> QPainterPath:
    path = QPainterPath()
    if shape == "diamond":
        half = WIDTH / 2
        path.addPolygon(QPolygonF([QPointF(0, -0.5), QPointF(half, 0), QPointF(0, 0.5), QPointF(-half, 0)]))
    elif shape == "oval":
        radius = 0.46 * WIDTH
        path.addRoundedRect(QRectF(-radius, -0.5, 2 * radius, 1), radius, radius)
    else:
        path.moveTo(*_SQUIGGLE_START)
        for turn in (1, -1):
            for curve in _SQUIGGLE_HALF:
                path.cubicTo(*(QPointF(*point) * turn for point in curve))
    path.closeSubpath()
    return path


@cache
def _edges(shape: str) -> list[tuple[float, float, float, float]]:
    fine = 200  # Qt flattens curves to about a unit
    polygon = outline(shape).toFillPolygon(QTransform.fromScale(fine, fine))
    points = [polygon.at(place) / fine for place in range(polygon.size())]
    return [(a.x(), a.y(), b.x(), b.y()) for a, b in pairwise(points)]


def spans(shape: str, y: float) -> list[tuple[float, float]]:
    """Where the level line at `y` is inside the symbol. Stripes drawn so need no clipping, in any output format."""
    crossings = sorted(
        x1 + (x2 - x1) * (y - y1) / (y2 - y1) for x1, y1, x2, y2 in _edges(shape) if (y1 > y) != (y2 > y)
    )
    return list(zip(crossings[::2], crossings[1::2], strict=False))
