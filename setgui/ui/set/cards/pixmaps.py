"""Cards on screen, drawn once for each size and then copied."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from setgui.paint.set.card_art import ASPECT, paint_card
from setgui.set.card import Card
from setgui.ui.kit.theme import code_font, theme

_CACHE_KB = 48_000  # a full table at twice 1920x1080, and the small cards around it
_LEAST_SIDE_FOR_CODE = 88


def card_size(height: int) -> QSize:
    return QSize(round(ASPECT * height), height)


def card_pixmap(card: Card, size: QSize, ratio: float, *, with_code: bool = False) -> QPixmap:
    key = f"card {card.index} {size.width()} {size.height()} {ratio} {theme().color_cue} {with_code}"
    pixmap = QPixmap()
    if QPixmapCache.find(key, pixmap):
        return pixmap
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        draw_afresh(painter, QRectF(QPointF(), pixmap.deviceIndependentSize()), card, with_code=with_code)
    QPixmapCache.setCacheLimit(_CACHE_KB)
    QPixmapCache.insert(key, pixmap)
    return pixmap


def draw_card(painter: QPainter, rect: QRect, card: Card, *, with_code: bool = False) -> None:
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(rect.topLeft(), card_pixmap(card, rect.size(), ratio, with_code=with_code))


def draw_afresh(painter: QPainter, rect: QRectF, card: Card, *, with_code: bool) -> None:
    paint_card(painter, rect, card, color_cue=theme().color_cue, pixel=1 / painter.device().devicePixelRatioF())
    if with_code and min(rect.width(), rect.height()) >= _LEAST_SIDE_FOR_CODE:
        _paint_code(painter, rect, card)


def _paint_code(painter: QPainter, rect: QRectF, card: Card) -> None:
    font, short_side = code_font(), min(rect.width(), rect.height())
    font.setPixelSize(max(9, min(14, round(0.09 * short_side))))
    painter.setFont(font)
    painter.setPen("#5d677a")
    side = Qt.AlignmentFlag.AlignRight if theme().color_cue else Qt.AlignmentFlag.AlignLeft
    inset = 0.055 * short_side
    painter.drawText(rect.adjusted(inset, 0, -inset, -inset / 5), side | Qt.AlignmentFlag.AlignBottom, card.code)
