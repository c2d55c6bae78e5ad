"""A game's finds in order, each with its time."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from setgui.play.game import AnyGame
from setgui.play.position import Find
from setgui.play.review import AnyReview
from setgui.play.stopwatch import seconds_text
from setgui.ui.kit.list_model import Index, ReconcilingModel
from setgui.ui.kit.theme import theme
from setgui.ui.kit.tile_list import TileList
from setgui.ui.play.kinds import views_of
from setgui.ui.play.views import PLAYER_COLORS

_ROW_HEIGHT = 42
_SLOW = 2  # times the median
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Moment(NamedTuple):
    number: int  # from 1
    find: Find | None  # None for the end of the game
    words: str


class _MomentModel(ReconcilingModel[Moment]):
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        wanted = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return self.items[index.row()].words if wanted else None


class FindList(TileList):
    """A bar shows each time: in its player's color or, for a game played alone, marked if it was slow."""

    def __init__(self) -> None:
        super().__init__("Finds")
        self.game: AnyGame | None = None
        self.moments = _MomentModel(self)
        self._longest = self._median = 1.0
        self.setModel(self.moments)
        self.setItemDelegate(_MomentDelegate(self))

    def show_review(self, review: AnyReview) -> None:
        game = self.game = review.game
        self._longest = max((find.seconds for find in game.finds), default=0) or 1
        self._median = review.median_seconds or self._longest
        moments = [
            Moment(number, find, f"{number}: {game.players[find.player].title}, {seconds_text(find.seconds)}")
            for number, find in enumerate(game.finds, 1)
        ]
        if game.outcome == "resigned" or not moments:
            moments.append(Moment(len(moments) + 1, None, "The cards at the end"))
        self.selectionModel().clear()
        self.moments.show(moments)

    def paint_moment(self, painter: QPainter, rect: QRect, index: Index) -> None:
        (number, find, words), colors = self.moments.items[index.row()], theme().colors
        room = self.paint_tile(painter, rect, index).adjusted(0, -2, 0, 2)
        painter.save()
        painter.setPen(QColor(colors.text))
        if find and self.game:
            digit = self.fontMetrics().horizontalAdvance("0")
            painter.drawText(room, _RIGHT, seconds_text(find.seconds))
            painter.setPen(QColor(colors.muted))
            painter.drawText(room, _LEFT, str(number))
            room.adjust((len(str(len(self.game.finds))) + 1) * digit, 0, -5 * digit, 0)
            claim = QRect(room.left(), room.top(), round(0.66 * room.width()), room.height())
            views_of(self.game.position.kind).paint_claim(painter, claim, self.game, find.claim)
            self._paint_bar(painter, QRectF(room).adjusted(claim.width() + 8, 0, 0, 0), self.game, find)
        else:
            painter.drawText(room, _LEFT, words)
        painter.restore()

    def _paint_bar(self, painter: QPainter, room: QRectF, game: AnyGame, find: Find) -> None:
        slow = game.solo and find.seconds >= _SLOW * self._median
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme().colors.lit if slow else PLAYER_COLORS[find.player]))
        painter.setOpacity(0.55 if game.solo and not slow else 1)
        width = max(8, room.width() * find.seconds / self._longest)
        painter.drawRoundedRect(QRectF(room.left(), room.center().y() - 4, width, 8), 4, 4)


class _MomentDelegate(QStyledItemDelegate):
    def __init__(self, view: FindList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, _ROW_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self._view.paint_moment(painter, option.rect, index)
