"""The filter and the list."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from setgui.ui.kit.list_model import Index
from setgui.ui.kit.theme import scaled_font, theme
from setgui.ui.kit.tile_list import TileList
from setgui.ui.kit.widgets import column, label
from setgui.ui.set.puzzles.model import SUMMARY, PuzzleModel
from setgui.ui.window_state import WindowState

if TYPE_CHECKING:
    from PySide6.QtGui import QKeyEvent


class PuzzlePanel(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self.model = PuzzleModel(state)
        self.filter = QLineEdit(placeholderText="Filter")
        self.filter.setAccessibleName("Filter puzzles by name")
        self.filter.setAcceptDrops(False)
        self.list = _PuzzleList(state, self.model)
        self._empty = label(role="muted", wrap=True)
        self._empty.setContentsMargins(6, 4, 6, 0)
        layout = column(self.filter, self._empty, self.list)
        layout.setContentsMargins(8, 0, 8, 8)
        self.setLayout(layout)
        self.filter.textChanged.connect(self._apply_filter)
        self.filter.returnPressed.connect(self._turn_to_first)
        state.view_changed.connect(self._follow)
        state.turned.connect(self._reveal)
        self._follow()

    def sizeHint(self) -> QSize:
        return QSize(210, 300)

    def minimumSizeHint(self) -> QSize:
        return QSize(150, 110)

    def rename(self) -> None:
        self._reveal()
        self.list.setFocus()
        self.list.edit(self.model.index_of(self._state.puzzle))

    def _apply_filter(self, text: str) -> None:
        self.filter.setClearButtonEnabled(True)  # not before it is needed: its icon is slow to load
        self.model.set_filter(text)
        self._follow()

    def _turn_to_first(self) -> None:
        if self.model.items:
            self._state.turn_to(self.model.puzzle_at(self.model.index(0)).name)
            self.list.setFocus()

    def _reveal(self) -> None:
        if not self.model.index_of(self._state.puzzle).isValid():
            self.filter.clear()

    def _follow(self) -> None:
        index = self.model.index_of(self._state.puzzle)
        self.list.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._empty.setText("No name holds that text." if self._state.puzzle else "Puzzles are kept here as you go.")
        self._empty.setVisible(not self.model.items)


class _PuzzleList(TileList):
    """Only the user's clicks and keys turn to a puzzle: Qt also moves the current row when rows go."""

    def __init__(self, state: WindowState, model: PuzzleModel) -> None:
        super().__init__("Puzzles")
        self._state, self._model = state, model
        self.setModel(model)
        self.setItemDelegate(_PuzzleDelegate(self))
        self.setEditTriggers(TileList.EditTrigger.DoubleClicked)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.pressed.connect(self._turn)
        self.clicked.connect(lambda: self._turn(self.currentIndex()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        super().keyPressEvent(event)
        if self.currentIndex() != before or event.key() == Qt.Key.Key_Space:
            self._turn(self.currentIndex())

    def _turn(self, index: QModelIndex) -> None:
        if index.isValid():
            self._state.turn_to(self._model.puzzle_at(index).name)


class _PuzzleDelegate(QStyledItemDelegate):
    def __init__(self, view: TileList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 2 * option.fontMetrics.height() + 18)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        room, colors = self._view.paint_tile(painter, option.rect, index), theme().colors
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
        editor.setGeometry(option.rect.adjusted(3, 4, -3, -option.fontMetrics.height() - 7))
