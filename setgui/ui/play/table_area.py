"""The table, and the side list in the room that is kept for extra cards."""

from math import ceil

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from setgui.paint.set.card_art import ASPECT
from setgui.play.table_layout import ROWS
from setgui.ui.kit.theme import theme
from setgui.ui.play.game_table import PlayTable, padding
from setgui.ui.play.side import Side

_SPARE_COLUMNS = 2  # a table that needs more is rare, and then the cards shrink
_WIDEST_CELL = 400
_SIDE_WIDTHS = 90, 250  # least and usual
_GAP = 8


class TableArea(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.table, self.side = PlayTable(), Side()
        self.table.setParent(self)
        self.side.setParent(self)
        self._carried = QRect()
        self.setFocusProxy(self.table)

    def minimumSizeHint(self) -> QSize:
        return QSize(400, 150)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        self._carried = QRect()
        if self.table.dealt:
            used = self._lay_columns()
        else:
            used = QRect(0, 0, self.width() - min(_SIDE_WIDTHS[1], self.width() // 4), self.height())
            self.table.setGeometry(used)
        width = self.width() - used.left() - used.right() - _GAP
        self.side.setVisible(width >= _SIDE_WIDTHS[0])
        self.side.setGeometry(used.right() + _GAP, used.top() + 4, width, used.height() - 8)
        self.update()

    def _lay_columns(self) -> QRect:
        """Place the table, and give the room that it takes. Where it starts does not depend on the cards dealt."""
        game = self.table.game
        assert game
        usual = game.mode.carries + ceil(game.mode.table_size / ROWS)
        needed = game.mode.carries + ceil(len(game.table) / ROWS)
        room = max(usual + _SPARE_COLUMNS, needed + game.over)
        caption = (self.fontMetrics().height() + 3) * game.mode.carries
        cell = self._cell(room, self.height() - caption)
        left = max(0, (self.width() - max(room * cell.width(), usual * cell.width() + _SIDE_WIDTHS[1])) // 2)
        size = QSize(max(usual, needed) * cell.width() + 2, ROWS * cell.height() + 2)
        used = QRect(left, (self.height() + caption - size.height()) // 2, size.width(), size.height())
        if game.mode.carries:
            self._carried = QRect(used.left(), used.top() - caption, cell.width(), used.height() + caption)
        self.table.setGeometry(used.adjusted(0 if game.previous else self._carried.width(), 0, 0, 0))
        self.table.fix_cell(cell)
        return used

    def _cell(self, columns: int, room: int) -> QSize:
        for width in range(min(_WIDEST_CELL, (self.width() - 2) // columns), 20, -1):
            gap = 2 * padding(width)
            if (height := round((width - gap) / ASPECT) + gap) * ROWS + 2 <= room:
                return QSize(width, height)
        return QSize(20, 15)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._carried.isEmpty() or not self.table.game:
            return
        colors = theme().colors
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colors.accent))
            painter.setBrush(QColor(colors.selected))
            painter.drawRoundedRect(self._carried.toRectF().adjusted(0.5, 0.5, -0.5, -1.5), 10, 10)
            painter.drawText(self._carried.adjusted(0, 4, 0, 0), Qt.AlignmentFlag.AlignHCenter, "Last set")
            if not self.table.game.previous:
                painter.setPen(QColor(colors.muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self._carried.adjusted(6, 0, -6, 0), flags, "Your first set will stay here")
