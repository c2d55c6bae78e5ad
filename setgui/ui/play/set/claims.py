"""Claims on screen: as rows of small cards, and as marks that show for a moment on the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, cast

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from setgui.paint.set.card_art import ASPECT, corner_radius
from setgui.play.game import AnyGame
from setgui.play.position import Claim
from setgui.play.set.mode import Cards
from setgui.set.card import Card
from setgui.set.sets import Triple
from setgui.ui.kit.list_model import Index
from setgui.ui.set.cards.drawing import card_size, draw_card, outline
from setgui.ui.set.cards.set_list import SetList

_GAP = 2
_PADDING = 4
_STRIPE = 7  # the room for a player's color
_BETWEEN_CLAIMS = 10  # in a list that runs across
_TALLEST_CARD = 50
FOUND_COLOR = "#17924a"
_COLORS = {"found": FOUND_COLOR, "wrong": "#d6202e", "repeat": "#e88a00"}
# The lines of a tick, a cross and an equals sign, within a badge of radius 1.
_SIGNS = {
    "found": ((-0.45, 0.0, -0.12, 0.35), (-0.12, 0.35, 0.45, -0.35)),
    "wrong": ((-0.35, -0.35, 0.35, 0.35), (-0.35, 0.35, 0.35, -0.35)),
    "repeat": ((-0.4, -0.2, 0.4, -0.2), (-0.4, 0.2, 0.4, 0.2)),
}
_FADE_MS = 200
_MARGIN = 6  # round a card, for the outline


class ClaimList(SetList):
    """Claims of any size, without codes. It runs down, or with `card_height` across."""

    def __init__(self, name: str, card_height: int | None = None) -> None:
        super().__init__(name)
        self.colors: Mapping[Cards, str] = {}
        self._card_height = card_height
        self.setItemDelegate(_ClaimDelegate(self))
        if card_height:
            self.setFlow(ClaimList.Flow.LeftToRight)
            self.setHorizontalScrollMode(ClaimList.ScrollMode.ScrollPerPixel)
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setFixedHeight(card_height + 2 * _PADDING + self.horizontalScrollBar().sizeHint().height())

    def show_claims(self, claims: Sequence[Cards], colors: Mapping[Cards, str] | None = None) -> None:
        """`colors` are those of the players who took them."""
        self.colors = colors or {}
        self.show_sets(cast(list[Triple], list(claims)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if claims else Qt.FocusPolicy.NoFocus)

    def claim_size(self, cards: int) -> QSize:
        """The size of a claim's row. It goes by the list's whole width, so a scroll bar does not change it."""
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2 * _PADDING - _STRIPE
        card = card_size(self._card_height or min(_TALLEST_CARD, _fitting_height(room, cards)))
        return QSize(cards * (card.width() + _GAP) + 2 * _PADDING + _STRIPE, card.height() + 2 * _PADDING)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 30)


class _ClaimDelegate(QStyledItemDelegate):
    def __init__(self, view: ClaimList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        size = self._view.claim_size(len(self._view.sets.items[index.row()]))
        return size + QSize(_BETWEEN_CLAIMS, 0) if self._view.flow() == ClaimList.Flow.LeftToRight else size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cards = self._view.sets.items[index.row()]
        room = QRect(option.rect.topLeft(), self._view.claim_size(len(cards)))
        self._view.paint_tile(painter, room, index)
        room.adjust(_PADDING, _PADDING, -_PADDING, -_PADDING)
        if color := self._view.colors.get(cards):
            painter.fillRect(QRect(room.left(), room.top(), _STRIPE - 3, room.height()), QColor(color))
            room.adjust(_STRIPE, 0, 0, 0)
        paint_cards(painter, room, cards)


def paint_cards(painter: QPainter, room: QRect, cards: Cards) -> None:
    """In a row from the left, as large as fits."""
    size = card_size(min(room.height(), _fitting_height(room.width() + _GAP, len(cards))))
    top = room.top() + (room.height() - size.height()) // 2
    for place, card in enumerate(cards):
        draw_card(painter, QRect(QPoint(room.left() + place * (size.width() + _GAP), top), size), card)


def paint_claim(painter: QPainter, room: QRect, game: AnyGame, claim: Claim) -> None:
    paint_cards(painter, room, game.position.mode.cards_of(claim))


def _fitting_height(width: int, cards: int) -> int:
    return max(8, int((width / cards - _GAP) / ASPECT))


@dataclass(frozen=True)
class MarkedClaim:
    result: Literal["found", "wrong", "repeat"]
    places: Mapping[Card, QRect]  # where the claimed cards lay
    color: str = ""  # that of the player who took them, among several


class ClaimMarks(QWidget):
    """A clear sheet over the table. It draws the claimed cards where they lay, so they show though they have gone."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.claim: MarkedClaim | None = None
        self._fades = False
        self._time = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._time.valueChanged.connect(self._fade)
        self._time.finished.connect(self.clear)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def mark(self, claim: MarkedClaim, milliseconds: int, *, fades: bool) -> None:
        self.clear()
        self.claim, self._fades = claim, fades
        self._time.setDuration(milliseconds)
        self._time.start()
        self.update(self.covered())

    def clear(self) -> None:
        self._time.stop()
        self.update(self.covered())
        self.claim = None

    def covered(self) -> QRegion:
        region = QRegion()
        for rect in self.claim.places.values() if self.claim else ():
            region += rect.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        return region

    def _opacity(self) -> float:
        return min(1, (self._time.duration() - self._time.currentTime()) / _FADE_MS) if self._fades else 1

    def _fade(self) -> None:
        if self._opacity() < 1:
            self.update(self.covered())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.claim:
            return
        result, places = self.claim.result, self.claim.places
        ink = QColor(self.claim.color or _COLORS[result])
        tint = QColor(ink)
        tint.setAlphaF(0.13)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(self._opacity())
            for card, rect in places.items():
                draw_card(painter, rect, card)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(tint)
                painter.drawRoundedRect(rect, corner_radius(QRectF(rect)), corner_radius(QRectF(rect)))
                outline(painter, rect, ink.name(), 5)
                _paint_sign(painter, rect, result, ink)


def _paint_sign(painter: QPainter, card: QRect, result: str, ink: QColor) -> None:
    radius = max(10, min(20, min(card.width(), card.height()) / 8))
    centre = QPointF(card.right() + 5 - radius, card.top() - 5 + radius)
    painter.setBrush(ink)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(QColor("#ffffff"), radius / 4.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    for x1, y1, x2, y2 in _SIGNS[result]:
        painter.drawLine(centre + QPointF(x1, y1) * radius, centre + QPointF(x2, y2) * radius)
