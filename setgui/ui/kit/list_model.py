"""A list model that follows a changing sequence without resetting."""

from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex

T = TypeVar("T", bound=Hashable)
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class ReconcilingModel(QAbstractListModel, Generic[T]):
    """Rows are known by their items, which must differ, so selection and scrolling survive any change."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.items: list[T] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def show(self, items: Sequence[T]) -> None:
        wanted = set(items)
        for first, last in reversed(_runs([item not in wanted for item in self.items])):
            self.beginRemoveRows(ROOT, first, last)
            del self.items[first : last + 1]
            self.endRemoveRows()
        present = set(self.items)
        self._reorder([item for item in items if item in present])
        for first, last in _runs([item not in present for item in items]):
            self.beginInsertRows(ROOT, first, last)
            self.items[first:first] = items[first : last + 1]
            self.endInsertRows()

    def _reorder(self, order: list[T]) -> None:
        if order != self.items:
            self.layoutAboutToBeChanged.emit()
            rows = {item: row for row, item in enumerate(order)}
            old = self.persistentIndexList()
            self.changePersistentIndexList(old, [self.index(rows[self.items[index.row()]]) for index in old])
            self.items = order
            self.layoutChanged.emit()


def _runs(marks: Sequence[bool]) -> list[tuple[int, int]]:
    """The first and last place of each run of True."""
    runs = [list(run) for marked, run in groupby(range(len(marks)), marks.__getitem__) if marked]
    return [(run[0], run[-1]) for run in runs]
