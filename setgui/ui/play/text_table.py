"""A read-only table of text."""

from collections.abc import Callable, Sequence
from functools import cache

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from setgui.ui.kit.list_model import ROOT, Index
from setgui.ui.kit.widgets import plain_tip

Row = Sequence[str]


class TextTable(QTableView):
    """The column `wide` takes the spare room. Those after it hold figures, and stand to the right."""

    def __init__(self, name: str, headings: Sequence[str], wide: int) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self._model = _TextModel(headings, wide, self)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.setMinimumSectionSize(7 * self.fontMetrics().height() // 2)
        header.setResizeContentsPrecision(50)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)

    @property
    def rows(self) -> list[Row]:
        return [self._model.row_at(place) for place in range(self._model.count)]

    def show_rows(self, count: int, row_at: Callable[[int], Row]) -> None:
        """A row is worked out only when it comes into view."""
        self._model.show(count, cache(row_at))

    def sizeHintForColumn(self, column: int) -> int:
        """With a gap, or one column's text would run into the next."""
        return super().sizeHintForColumn(column) + self.fontMetrics().height() // 2

    def fit_rows(self, most: int) -> None:
        rows = min(most, self._model.count) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows + 2)


class _TextModel(QAbstractTableModel):
    def __init__(self, headings: Sequence[str], wide: int, parent: TextTable) -> None:
        super().__init__(parent)
        self.count = 0
        self.row_at: Callable[[int], Row] = lambda place: headings
        self._headings, self._wide = headings, wide

    def show(self, count: int, row_at: Callable[[int], Row]) -> None:
        """Rows are known by their place, so the selection and the scrolling stay where they are."""
        kept = min(count, self.count)
        if count < self.count:
            self.beginRemoveRows(ROOT, count, self.count - 1)
            self.count = count
            self.endRemoveRows()
        self.row_at = row_at
        if count > self.count:
            self.beginInsertRows(ROOT, self.count, count - 1)
            self.count = count
            self.endInsertRows()
        if kept:
            self.dataChanged.emit(self.index(0, 0), self.index(kept - 1, len(self._headings) - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        row = self.row_at(index.row())
        if role == Qt.ItemDataRole.ToolTipRole and index.column() == self._wide:  # the one that may be cut short
            return plain_tip(row[self._wide])
        return self._cell(row, index.column(), role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        return self._cell(self._headings, section, role) if orientation == Qt.Orientation.Horizontal else None

    def _cell(self, row: Sequence[str], column: int, role: int) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            side = Qt.AlignmentFlag.AlignRight if column > self._wide else Qt.AlignmentFlag.AlignLeft
            return side | Qt.AlignmentFlag.AlignVCenter
        return row[column] if role == Qt.ItemDataRole.DisplayRole else None
