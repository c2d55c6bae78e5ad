"""A list of named things, such as puzzles or decks, each with a line of summary. One of them is in view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from setgui.ui.kit.list_model import Index
from setgui.ui.kit.theme import scaled_font, theme
from setgui.ui.kit.tile_list import TileList

if TYPE_CHECKING:
    from PySide6.QtGui import QKeyEvent

SUMMARY = Qt.ItemDataRole.AccessibleDescriptionRole


class NameList(TileList):
    chosen = Signal(QModelIndex)  # by the user's click or key only: Qt also moves the current row when rows go

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setItemDelegate(NameDelegate(self))
        self.setEditTriggers(TileList.EditTrigger.DoubleClicked)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.pressed.connect(self._choose)
        self.clicked.connect(lambda: self._choose(self.currentIndex()))

    def mark(self, index: QModelIndex) -> None:
        """Show which row is in view."""
        self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        super().keyPressEvent(event)
        if self.currentIndex() != before or event.key() == Qt.Key.Key_Space:
            self._choose(self.currentIndex())

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(index)


class NameDelegate(QStyledItemDelegate):
    """`indent` leaves room at the left for a picture."""

    def __init__(self, view: TileList, indent: int = 0) -> None:
        super().__init__(view)
        self._view, self.indent = view, indent

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 2 * option.fontMetrics.height() + 18)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        room, colors = self._view.paint_tile(painter, option.rect, index), theme().colors
        room.setLeft(room.left() + self.indent)
        for text, font, color, side in (
            (index.data(), option.font, colors.text, Qt.AlignmentFlag.AlignTop),
            (index.data(SUMMARY), scaled_font(option.font, 0.86), colors.muted, Qt.AlignmentFlag.AlignBottom),
        ):
            painter.setFont(font)
            painter.setPen(QColor(color))
            painter.drawText(
                room, side, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room.width())
            )

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect.adjusted(3 + self.indent, 4, -3, -option.fontMetrics.height() - 7))
