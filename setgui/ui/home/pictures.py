"""The pictures of the home page. Each paints itself within a box of `SIZE`, which the caller scales."""

from collections.abc import Callable, Sequence
from functools import cache
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from setgui.files.places import resource
from setgui.paint.set.card_art import ASPECT, EDGE, PAPER, corner_radius, paint_card
from setgui.set.card import BY_CODE
from setgui.ui.kit.theme import theme

Picture = Callable[[QPainter], None]

SIZE = QSizeF(150, 96)
_MIDDLE = QPointF(75, 48)
_RADIUS = 36.5  # of a Dobble card, when two lie side by side
_BESIDE = QPointF(_RADIUS + 1, 0)


def paint_picture(painter: QPainter, rect: QRectF, picture: Picture) -> None:
    """As large as fits, in the middle of `rect`."""
    scale = min(rect.width() / SIZE.width(), rect.height() / SIZE.height())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.center())
    painter.scale(scale, scale)
    painter.translate(-_MIDDLE)
    picture(painter)
    painter.restore()


def board(painter: QPainter) -> None:
    for place, code in enumerate(("1RSO", "3GFD", "2POS", "2RFO", "1GOS", "3PSD")):
        line, across = divmod(place, 3)
        _set_card(painter, _MIDDLE + QPointF(50 * (across - 1), 34 * (line - 0.5)), 47, code)


def picked_set(painter: QPainter) -> None:
    for code, x, y in (("1RFD", -37, -24), ("2GSO", 37, -24), ("3POS", 0, 24)):
        rect = _set_card(painter, _MIDDLE + QPointF(x, y), 68, code)
        painter.setPen(QPen(QColor(theme().colors.accent), 2.2))
        painter.drawRoundedRect(rect, corner_radius(rect), corner_radius(rect))


def one_set_card(painter: QPainter) -> None:
    _set_card(painter, _MIDDLE, 140, "2GOO")


def camera(painter: QPainter) -> None:
    _symbol(painter, _MIDDLE - QPointF(0, 4), 64, "camera")


def matching_cards(painter: QPainter) -> None:
    _dobble_card(painter, _MIDDLE - _BESIDE, _RADIUS, ("cat", "cactus", "anchor", "apple", "bee", "car"))
    _dobble_card(painter, _MIDDLE + _BESIDE, _RADIUS, ("boat", "bell", "cheese", "balloon", "cat", "book"))


def lost_card(painter: QPainter) -> None:
    _dobble_card(painter, _MIDDLE - _BESIDE, _RADIUS, ("carrot", "bee", "apple", "anchor", "banana", "balloon"))
    painter.setPen(QPen(QColor(theme().colors.muted), 1.5, Qt.PenStyle.DashLine))
    painter.drawEllipse(_MIDDLE + _BESIDE, _RADIUS - 1, _RADIUS - 1)
    font = painter.font()
    font.setPixelSize(32)
    painter.setFont(font)
    painter.drawText(_around(_MIDDLE + _BESIDE, 60, 60), Qt.AlignmentFlag.AlignCenter, "?")


def one_dobble_card(painter: QPainter) -> None:
    _dobble_card(painter, _MIDDLE, 47, ("cat", "cactus", "anchor", "apple", "bee", "car"))


def symbols(painter: QPainter) -> None:
    for place, name in enumerate(("cat", "book", "cake")):
        _symbol(painter, _MIDDLE + QPointF(48 * (place - 1), 0), 44, name)


def _set_card(painter: QPainter, middle: QPointF, width: float, code: str) -> QRectF:
    rect = _around(middle, width, width / ASPECT)
    pixel = 1 / painter.deviceTransform().m11()
    paint_card(painter, rect, BY_CODE[code], color_cue=theme().color_cue, pixel=pixel)
    return rect


def _dobble_card(painter: QPainter, middle: QPointF, radius: float, names: Sequence[str]) -> None:
    """One symbol lies in the middle and the rest around it: the printer's layout needs numpy, which is slow to load."""
    painter.setPen(QPen(QColor(EDGE), 1))
    painter.setBrush(QColor(PAPER))
    painter.drawEllipse(middle, radius, radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    _symbol(painter, middle, 0.52 * radius, names[0])
    for place, name in enumerate(names[1:]):
        angle = 360 * place / (len(names) - 1)
        towards = QPointF(cos(radians(angle)), sin(radians(angle)))
        side = (0.42 if place % 2 else 0.5) * radius
        _symbol(painter, middle + towards * 0.6 * radius, side, name, turn=angle / 4 - 30)


def _symbol(painter: QPainter, middle: QPointF, side: float, name: str, turn: float = 0) -> None:
    painter.save()
    painter.translate(middle)
    painter.rotate(turn)
    _drawing(name).render(painter, _around(QPointF(), side, side))
    painter.restore()


@cache
def _drawing(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(resource(f"symbols/{name}.svg")))


def _around(middle: QPointF, width: float, height: float) -> QRectF:
    return QRectF(middle.x() - width / 2, middle.y() - height / 2, width, height)
