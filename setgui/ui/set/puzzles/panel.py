"""The filter and the list."""

from __future__ import annotations

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QWidget

from setgui.ui.kit.tile_list import NameList
from setgui.ui.kit.widgets import column, label
from setgui.ui.set.puzzles.model import PuzzleModel
from setgui.ui.window_state import WindowState


class PuzzlePanel(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self.model = PuzzleModel(state)
        self.filter = QLineEdit(placeholderText="Filter")
        self.filter.setAccessibleName("Filter puzzles by name")
        self.filter.setAcceptDrops(False)
        self.list = NameList("Puzzles")
        self.list.setModel(self.model)
        self.list.chosen.connect(lambda index: state.turn_to(self.model.puzzle_at(index).name))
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
        self.list.mark(self.model.index_of(self._state.puzzle))
        self._empty.setText("No name holds that text." if self._state.puzzle else "Puzzles are kept here as you go.")
        self._empty.setVisible(not self.model.items)
