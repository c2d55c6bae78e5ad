"""What is drawn over the cards of a game, and where: names, rings, and each symbol's key."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, hypot

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QTransform

from setgui.dobble.making.paper import Sheet
from setgui.paint.dobble.faces import Face, Placed
from setgui.play.keyboards import KEYBOARDS
from setgui.ui.kit.theme import LIGHT

_TAG_HEIGHT = 1.45  # lines
# How far a key is from a symbol's middle towards the edge of its box, which has room to spare.
_ON_A_PICTURE, _ON_WORDS = 0.62, 0.8
KeyRows = Sequence[str]  # three rows of keys, from the top

_HAND = 4  # keys in a row that are one hand's


def tag_height(font: QFont) -> float:
    return _TAG_HEIGHT * QFontMetricsF(font).height()


def paint_tag(painter: QPainter, centre: QPointF, texts: Sequence[str], color: str, font: QFont, width: float) -> None:
    """White words on a rounded label: the first of the texts that fits the width, or else the last, cut short."""
    metrics, height = QFontMetricsF(font), tag_height(font)
    room = width - 0.6 * height
    text = next((each for each in texts if metrics.horizontalAdvance(each) <= room), None)
    text = text or metrics.elidedText(texts[-1], Qt.TextElideMode.ElideMiddle, room)
    rect = QRectF(0, 0, min(width, metrics.horizontalAdvance(text) + 0.9 * height), height)
    rect.moveCenter(centre)
    _paint_label(painter, rect, height / 2, text, color, font)


def paint_key(painter: QPainter, centre: QPointF, key: str, color: str, font: QFont) -> None:
    side = 1.1 * QFontMetricsF(font).height()
    rect = QRectF(0, 0, side, side)
    rect.moveCenter(centre)
    _paint_label(painter, rect, side / 4, key.upper(), color, font)


def surround(placed: Placed, sheet: Sheet, border: float) -> QPainterPath:
    """A symbol's box or circle with a border round it, in millimetres from the card's centre."""
    frame, half_width, half_height = frame_of(placed, sheet)
    x, y = half_width + border, half_height + border
    rounding, path = x if placed.art.box.disc else border, QPainterPath()
    path.addRoundedRect(QRectF(-x, -y, 2 * x, 2 * y), rounding, rounding)
    return frame.map(path)


def paint_cross(painter: QPainter, centre: QPointF, reach: float) -> None:
    pen = QPen(QColor(LIGHT.error), reach / 3)  # cards are white in either theme
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.setPen(pen)
    for arm in (QPointF(reach, reach), QPointF(reach, -reach)):
        painter.drawLine(centre - arm, centre + arm)


def _paint_label(painter: QPainter, rect: QRectF, radius: float, text: str, color: str, font: QFont) -> None:
    painter.setPen(QPen(QColor("white"), 1))
    painter.setBrush(QColor(color))
    painter.drawRoundedRect(rect, radius, radius)
    painter.setFont(font)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)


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


def key_rows(keyboard: str, people: int, symbols: int) -> list[KeyRows]:
    """The keys of the first two people, one side of the keyboard each. A person alone gets more if cards need it."""
    keys = KEYBOARDS[keyboard]
    left = [row[:_HAND] for row in keys.rows]
    if people > 1:
        return [left, keys.right]
    return [keys.rows if symbols > len("".join(left)) else left]


def symbol_keys(face: Face, rows: KeyRows) -> dict[str, str]:
    """Each symbol's key. None has one if the keys are too few."""
    if not face or len(face) > len("".join(rows)):
        return {}
    count = ceil(len(face) / len(rows[0]))
    used = rows[1:2] if count == 1 else rows[:count]
    downward, length = sorted(face, key=lambda placed: placed.spot.y), ceil(len(face) / count)
    keys: dict[str, str] = {}
    for number, row in enumerate(used):
        line = sorted(downward[number * length : (number + 1) * length], key=lambda placed: placed.spot.x)
        keys.update(zip((placed.symbol for placed in line), row, strict=False))
    return keys
