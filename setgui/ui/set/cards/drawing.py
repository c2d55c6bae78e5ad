"""Drawing Set cards on screen: the look that the user chose, cached pictures, outlines and tags."""

from collections.abc import Collection
from functools import cache

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache

from setgui.language import trc
from setgui.paint.set.card_art import ASPECT, corner_radius, paint_card
from setgui.set.card import Card
from setgui.ui.kit.settings import flag_setting, settings
from setgui.ui.kit.theme import code_font, theme


class CardLook(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.codes = flag_setting("look/codes")  # never in a game
        self.upright = flag_setting("look/upright")

    @property
    def aspect(self) -> float:
        return 1 / ASPECT if self.upright else ASPECT

    def choose(self, *, codes: bool, upright: bool) -> None:
        self.codes, self.upright = codes, upright
        stored = settings()
        stored.setValue("look/codes", codes)
        stored.setValue("look/upright", upright)
        self.changed.emit()


@cache
def card_look() -> CardLook:
    return CardLook()


_CACHE_KB = 48_000  # a full table at twice 1920x1080, and the small cards around it
_LEAST_SIDE_FOR_CODE = 88


def card_size(height: int) -> QSize:
    return QSize(round(ASPECT * height), height)


def card_pixmap(card: Card, size: QSize, ratio: float, *, with_code: bool = False) -> QPixmap:
    key = f"{type(card).__name__} {card.index} {size.width()} {size.height()} {ratio} {theme().color_cue} {with_code}"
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


_NEW = "#178a4c"


def paint_tags(painter: QPainter, rect: QRectF, card: Card, hinted: Collection[Card], new: Collection[Card]) -> None:
    """On the top edge of the card at `rect`."""
    if card in hinted:
        _paint_tag(painter, rect, trc("card tag", "hint"), theme().colors.lit, "#1c2230", at_right=False)
    if card in new:
        _paint_tag(painter, rect, trc("card tag", "new"), _NEW, "white", at_right=True)


def _paint_tag(painter: QPainter, card: QRectF, text: str, fill: str, ink: str, *, at_right: bool) -> None:
    painter.save()
    font = painter.font()
    font.setPixelSize(max(10, round(0.1 * min(card.width(), card.height()))))
    font.setBold(True)
    painter.setFont(font)
    width, height = painter.fontMetrics().horizontalAdvance(f" {text} "), painter.fontMetrics().height()
    tag = QRectF(card.right() + 2 - width if at_right else card.left() - 2, card.top() - 3, width, height)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(tag, height / 3, height / 3)
    painter.setPen(QColor(ink))
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()


def outline(
    painter: QPainter, rect: QRect, color: str, width: float = 0, style: Qt.PenStyle = Qt.PenStyle.SolidLine
) -> None:
    """A line round a card."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(color), width or (4 if rect.height() > 70 else 3), style))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    radius = corner_radius(QRectF(rect))
    painter.drawRoundedRect(QRectF(rect), radius, radius)
    painter.restore()
