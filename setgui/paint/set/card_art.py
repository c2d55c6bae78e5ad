"""One Set card, drawn with any `QPainter`."""

from functools import cache, lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from setgui.set.card import COLOR, SHADING, SHAPE, Card

ASPECT = 1.55  # width to height
INKS = {"green": "#12924a", "purple": "#5d2ca3", "red": "#dc1f2e"}
# These three also differ in lightness, and lie apart for the common kinds of color blindness.
CUE_INKS = {"green": "#00a08a", "purple": "#3d1a8f", "red": "#d6350f"}
PAPER = "#ffffff"
EDGE = "#c9cfd9"

_BACK, _BACK_LINE = "#46587e", "#7688ae"
_STRIPES = 13
_BAND = 0.19  # the color cue's share of the card's width
_SYMBOL_WIDTH = 0.48  # where its height is 1

# Half of the squiggle, as Bézier curves from its top left tip. The other half is this one turned about the centre.
_SQUIGGLE_START = (-0.240, -0.405)
_SQUIGGLE_HALF = (
    ((-0.240, -0.470), (-0.150, -0.500), (-0.075, -0.500)),
    ((0.080, -0.500), (0.205, -0.390), (0.205, -0.225)),
    ((0.205, -0.090), (0.125, -0.010), (0.125, 0.120)),
    ((0.125, 0.270), (0.240, 0.325), (0.240, 0.405)),
)


def corner_radius(rect: QRectF) -> float:
    return 0.085 * min(rect.width(), rect.height())


def paint_card(painter: QPainter, rect: QRectF, card: Card, *, color_cue: bool = False, pixel: float = 0) -> None:
    """Draw the card over `rect`, lying or upright, whose long side should be `ASPECT` times its short one.

    `color_cue` adds a band with the color's initial, for color-blind players and black-and-white print. On a screen or
    in a bitmap, `pixel` is the size of one device pixel: stripes then keep to whole pixels, and never blur to a tint.
    """
    ink = QColor((CUE_INKS if color_cue else INKS)[card.word(COLOR)])
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    turn = 90 if rect.height() > rect.width() else 0
    if turn:
        painter.translate(rect.topRight())
        painter.rotate(turn)
        rect = QRectF(0, 0, rect.height(), rect.width())
    edge = max(pixel, rect.height() / 150)
    face = rect.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
    painter.setPen(QPen(QColor(EDGE), edge))
    painter.setBrush(QColor(PAPER))
    painter.drawRoundedRect(face, corner_radius(rect), corner_radius(rect))
    if color_cue:
        _paint_band(painter, rect, ink, card.word(COLOR)[0].upper(), turn)
        rect = rect.adjusted(_BAND * rect.width(), 0, 0, 0)
    height = min(0.70 * rect.height(), 0.47 * rect.width())
    left = rect.center().x() - (card.count - 1) * 0.31 * height
    middle = round(rect.center().y() / pixel) * pixel if pixel else rect.center().y()
    outline, stripes = _symbol(card.word(SHAPE), height, pixel)
    pen = QPen(ink, max(0.04 * height, 1.15 * pixel))
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(ink if card.word(SHADING) == "filled" else Qt.BrushStyle.NoBrush)
    painter.translate(QPointF(left, middle))
    for _ in range(card.count):
        if card.word(SHADING) == "striped":
            painter.fillPath(stripes, ink)
        painter.drawPath(outline)
        painter.translate(0.62 * height, 0)
    painter.restore()


def paint_back(painter: QPainter, rect: QRectF) -> None:
    """A card that lies face down."""
    radius = corner_radius(rect)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_BACK))
    painter.drawRoundedRect(rect, radius, radius)
    painter.setPen(QPen(QColor(_BACK_LINE), radius / 5))
    painter.drawRoundedRect(rect.adjusted(radius, radius, -radius, -radius), radius / 2, radius / 2)
    painter.drawEllipse(rect.center(), 2 * radius, 2 * radius)
    painter.restore()


@lru_cache(maxsize=64)
def _symbol(shape: str, height: float, pixel: float) -> tuple[QPainterPath, QPainterPath]:
    """The outline and the stripes of a symbol of this height."""
    pitch = height / _STRIPES
    thickness = 0.3 * pitch
    if pixel:
        pitch, thickness = max(3, round(pitch / pixel)) * pixel, max(1, round(thickness / pixel)) * pixel
    stripes = QPainterPath()
    reach = int(height / pitch / 2) + 1
    for row in range(-reach, reach + 1):
        top = row * pitch - (thickness // (2 * pixel) * pixel if pixel else thickness / 2)
        for left, right in _spans(shape, (top + thickness / 2) / height):
            stripes.addRect(left * height, top, (right - left) * height, thickness)
    return QTransform.fromScale(height, height).map(_outline(shape)), stripes


def _paint_band(painter: QPainter, rect: QRectF, ink: QColor, letter: str, turn: int) -> None:
    area = QRectF(rect.left(), rect.top(), _BAND * rect.width(), rect.height())
    band = QPainterPath()
    band.setFillRule(Qt.FillRule.WindingFill)
    band.addRoundedRect(area, corner_radius(rect), corner_radius(rect))
    band.addRect(area.adjusted(area.width() / 2, 0, 0, 0))
    painter.fillPath(band, ink)
    font = QFont(painter.font())
    font.setPixelSize(100)
    font.setBold(True)
    glyph = QPainterPath()
    glyph.addText(0, 0, font, letter)
    scale = area.width() / 100
    glyph = QTransform.fromScale(scale, scale).rotate(-turn).map(glyph)
    painter.fillPath(glyph.translated(area.center() - glyph.boundingRect().center()), QColor(PAPER))


@cache
def _outline(shape: str) -> QPainterPath:
    """A symbol that is one unit high, centred on the origin."""
    path = QPainterPath()
    if shape == "diamond":
        half = _SYMBOL_WIDTH / 2
        path.addPolygon(QPolygonF([QPointF(0, -0.5), QPointF(half, 0), QPointF(0, 0.5), QPointF(-half, 0)]))
    elif shape == "oval":
        radius = 0.46 * _SYMBOL_WIDTH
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
    polygon = _outline(shape).toFillPolygon(QTransform.fromScale(fine, fine))
    points = [polygon.at(place) / fine for place in range(polygon.size())]
    return [(a.x(), a.y(), b.x(), b.y()) for a, b in pairwise(points)]


def _spans(shape: str, y: float) -> list[tuple[float, float]]:
    """Where the level line at `y` is inside the symbol. Stripes drawn so need no clipping, in any output format."""
    crossings = sorted(
        x1 + (x2 - x1) * (y - y1) / (y2 - y1) for x1, y1, x2, y2 in _edges(shape) if (y1 > y) != (y2 > y)
    )
    return list(zip(crossings[::2], crossings[1::2], strict=False))
