"""What is drawn over the cards of a game."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from setgui.dobble.making.paper import Sheet
from setgui.paint.dobble.faces import Placed, paint_face
from setgui.paint.dobble.screen import HIGHLIGHT
from setgui.ui.kit.theme import LIGHT
from setgui.ui.play.dobble.symbol_areas import frame_of

_TAG_HEIGHT = 1.45  # lines


def tag_height(font: QFont) -> float:
    return _TAG_HEIGHT * QFontMetricsF(font).height()


def paint_tag(
    painter: QPainter, centre: QPointF, text: str, color: str, font: QFont, within: QRectF, ending: str = ""
) -> None:
    """White words on a rounded label. The text is cut to fit `within`, but not its `ending`."""
    metrics, height = QFontMetricsF(font), tag_height(font)
    room = within.width() - height - metrics.horizontalAdvance(ending)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room) + ending
    rect = QRectF(0, 0, metrics.horizontalAdvance(text) + 0.9 * height, height)
    rect.moveCenter(centre)
    rect.moveLeft(max(within.left(), min(rect.left(), within.right() - rect.width())))
    _paint_label(painter, rect, height / 2, text, color, font)


def paint_key(painter: QPainter, centre: QPointF, key: str, color: str, font: QFont) -> None:
    side = 1.1 * QFontMetricsF(font).height()
    rect = QRectF(0, 0, side, side)
    rect.moveCenter(centre)
    _paint_label(painter, rect, side / 4, key.upper(), color, font)


def paint_lit(painter: QPainter, placed: Placed, sheet: Sheet, color: str) -> None:
    """A symbol on a bright ground with a rim of this color, in millimetres from the card's centre."""
    for ink, border in ((color, 2.3), (HIGHLIGHT, 1.5)):  # two fills, since a wide pen takes milliseconds
        painter.fillPath(surround(placed, sheet, border), QColor(ink))
    paint_face(painter, (placed,), sheet)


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
