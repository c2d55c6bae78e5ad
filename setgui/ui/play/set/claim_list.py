"""Claims as rows of small cards."""

from collections.abc import Mapping, Sequence
from typing import cast

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from setgui.paint.set.card_art import ASPECT
from setgui.play.game import AnyGame
from setgui.play.position import Claim
from setgui.play.set.modes.mode import Cards
from setgui.play.set.position import cards_of
from setgui.set.sets import Triple
from setgui.ui.kit.list_model import Index
from setgui.ui.set.board.set_list import SetList
from setgui.ui.set.cards.pixmaps import card_size, draw_card

_GAP = 2
_PADDING = 4
_STRIPE = 7  # the room for a player's color
_BETWEEN_CLAIMS = 10  # in a list that runs across
_TALLEST_CARD = 50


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
    paint_cards(painter, room, cards_of(claim))


def _fitting_height(width: int, cards: int) -> int:
    return max(8, int((width / cards - _GAP) / ASPECT))
