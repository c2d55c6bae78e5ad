"""The list beside the table: the sets found so far and, after giving up, those that were there."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from setgui.paint.set.card_art import ASPECT
from setgui.play.game import Game
from setgui.play.modes.mode import Cards
from setgui.set.sets import Triple
from setgui.ui.kit.list_model import Index
from setgui.ui.kit.widgets import ElidedLabel, Panel, column
from setgui.ui.set.board.set_list import SetList
from setgui.ui.set.cards.pixmaps import card_size, draw_card

_GAP = 3


class ClaimList(SetList):
    """Claims of three or four cards, without codes so that a day's six fit a small window."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.claim_size = 3
        self.setItemDelegate(_ClaimDelegate(self))

    def show_claims(self, claims: Sequence[Cards], size: int) -> None:
        self.claim_size = size
        self.show_sets(cast(list[Triple], list(claims)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if claims else Qt.FocusPolicy.NoFocus)

    def card_height(self) -> int:
        return max(12, min(56, int(((self.width() - 20) / self.claim_size - _GAP) / ASPECT)))

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 30)


class _ClaimDelegate(QStyledItemDelegate):
    def __init__(self, view: ClaimList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(60, self._view.card_height() + 8)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self._view.paint_tile(painter, option.rect, index)
        size, cards = card_size(self._view.card_height()), self._view.sets.items[index.row()]
        for place, card in enumerate(cards):
            corner = option.rect.topLeft() + QPoint(5 + place * (size.width() + _GAP), 4)
            draw_card(painter, QRect(corner, size), card)


class Side(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.missed, self.found = ClaimList("Sets that were there"), ClaimList("Sets found")
        self._missed_title, self._found_title = ElidedLabel(role="heading"), ElidedLabel(role="heading")
        for title in (self._missed_title, self._found_title):
            title.setFixedHeight(title.fontMetrics().height() + 4)
        layout = column(self._missed_title, self.missed, self._found_title, self.found, spacing=2)
        layout.setContentsMargins(8, 6, 3, 6)
        self.setLayout(layout)

    def show_game(self, game: Game) -> None:
        missed = game.claims() if game.over else []
        found = [find.cards for find in reversed(game.finds)]
        self.missed.show_claims(missed, game.mode.claim_size)
        self.found.show_claims(found, game.mode.claim_size)
        self._missed_title.setText(f"Still there: {len(missed):,}")
        self._found_title.setText(f"Found: {len(found):,}")
        for widget in (self._missed_title, self.missed):
            widget.setVisible(bool(missed))
        for widget in (self._found_title, self.found):
            widget.setVisible(bool(found) or not missed)
