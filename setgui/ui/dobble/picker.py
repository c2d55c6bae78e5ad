"""A list of cards, symbols or photos in which one or two rows are picked, and small pictures for its rows."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractItemModel, QItemSelection, QItemSelectionModel, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from setgui.paint.dobble.faces import CardArtist
from setgui.paint.dobble.screen import symbol_image
from setgui.ui.kit.image_cache import ImageCache
from setgui.ui.kit.list_model import Index, ReconcilingModel
from setgui.ui.kit.theme import theme
from setgui.ui.kit.tile_list import TileList
from setgui.ui.kit.widgets import plain_tip

K = TypeVar("K", bound=Hashable)

_LEAD_WIDTH = 44


@dataclass(frozen=True)
class PickerRow:
    lead: str  # a number at the left
    text: str
    note: str = ""  # at the right
    faulty: bool = False


class _Model(ReconcilingModel[K]):
    def __init__(self, parent: QWidget, describe: Callable[[K], PickerRow]) -> None:
        super().__init__(parent)
        self.describe = describe

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        roles = Qt.ItemDataRole
        if role not in (roles.DisplayRole, roles.EditRole, roles.ToolTipRole, roles.AccessibleTextRole):
            return None
        row = self.describe(self.items[index.row()])
        if role == roles.AccessibleTextRole:
            return " ".join(filter(None, (row.lead, row.text, row.note)))
        return plain_tip(row.text[:1500]) if role == roles.ToolTipRole else row.text


class Picker(TileList, Generic[K]):
    """A click or Space picks a row, or lets it go. A third pick lets the oldest go."""

    picked_changed = Signal()
    edited = Signal(object, str)  # the row's key, and the new text

    def __init__(
        self,
        name: str,
        describe: Callable[[K], PickerRow],
        *,
        most: int = 2,
        editable: bool = False,
        paint_lead: Callable[[QPainter, QRect, K], bool] | None = None,
    ) -> None:
        """`paint_lead` may paint a thumbnail into a square at a row's left. It says whether to keep that room."""
        super().__init__(name)
        self.rows = _Model(self, describe)
        self.picked: list[K] = []
        self._most = most
        self.setModel(self.rows)
        self.setItemDelegate(_Delegate(self, paint_lead))
        modes, triggers = QAbstractItemView.SelectionMode, QAbstractItemView.EditTrigger
        self.setSelectionMode(modes.MultiSelection if most > 1 else modes.SingleSelection)
        self.setEditTriggers(triggers.DoubleClicked | triggers.EditKeyPressed if editable else triggers.NoEditTriggers)
        self.selectionModel().selectionChanged.connect(self._note_picks)

    @property
    def current(self) -> K | None:
        index = self.currentIndex()
        return self.rows.items[index.row()] if index.isValid() else None

    @property
    def editor(self) -> QLineEdit | None:
        editing = self.state() == QAbstractItemView.State.EditingState
        widget = self.indexWidget(self.currentIndex()) if editing else None
        return widget if isinstance(widget, QLineEdit) else None

    def finish_editing(self) -> None:
        if editor := self.editor:
            self.commitData(editor)
            self.closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)

    def show_rows(self, keys: Sequence[K]) -> None:
        self.rows.show(keys)
        self._note_picks()
        self.viewport().update()

    def pick_only(self, key: K) -> None:
        index = self.rows.index(self.rows.items.index(key))
        self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def edit_current(self) -> None:
        self.setFocus()
        self.edit(self.currentIndex())

    def _note_picks(self) -> None:
        selection = self.selectionModel()
        rows = {self.rows.items[index.row()]: index for index in selection.selectedIndexes()}
        picked = [key for key in self.picked if key in rows] + [key for key in rows if key not in self.picked]
        self.picked = picked[-self._most :]
        if len(picked) > self._most:
            kept = QItemSelection()
            for key in self.picked:
                kept.select(rows[key], rows[key])
            selection.select(kept, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.picked_changed.emit()


class _Delegate(QStyledItemDelegate):
    def __init__(self, picker: Picker[Any], paint_lead: Callable[[QPainter, QRect, Any], bool] | None) -> None:
        super().__init__(picker)
        self._picker, self._paint_lead = picker, paint_lead
        self._has_thumbnails = False

    def _row(self, index: Index) -> PickerRow:
        rows = self._picker.rows
        return rows.describe(rows.items[index.row()])

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, option.fontMetrics.height() + (24 if self._paint_lead else 14))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colors, row, metrics = theme().colors, self._row(index), option.fontMetrics
        room = self._picker.paint_tile(painter, option.rect, index)
        left, right = (
            side | Qt.AlignmentFlag.AlignVCenter for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
        )
        if row.faulty and row.note:
            pill = QRect(0, 0, metrics.horizontalAdvance(row.note) + 12, metrics.height() + 4)
            pill.moveCenter(room.center())
            pill.moveRight(room.right() + 6)
            painter.fillRect(pill, QColor(colors.error_fill))
        painter.setPen(QColor(colors.error if row.faulty else colors.muted))
        painter.drawText(room, left, row.lead)
        painter.drawText(room, right, row.note)
        if self._paint_lead:
            square = QRect(room.left() - 3, option.rect.top() + 3, option.rect.height() - 6, option.rect.height() - 6)
            self._has_thumbnails = self._paint_lead(painter, square, self._picker.rows.items[index.row()])
        room.setLeft(room.left() + self._indent(index))
        if row.note:
            room.setRight(room.right() - metrics.horizontalAdvance(row.note) - 10)
        painter.setPen(QColor(colors.text))
        painter.drawText(room, left, metrics.elidedText(row.text[:400], Qt.TextElideMode.ElideRight, room.width()))

    def _indent(self, index: Index) -> int:
        return _LEAD_WIDTH if self._has_thumbnails or self._row(index).lead else 0

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(QRect(option.rect).adjusted(self._indent(index) + 2, 2, -2, -2))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit) and editor.text() != self._row(index).text and editor.isModified():
            editor.setModified(False)
            self._picker.edited.emit(self._picker.rows.items[index.row()], editor.text())


class Thumbnails(ImageCache):
    """Drawn in the background. The view is painted again as they come."""

    def __init__(self, view: QAbstractScrollArea) -> None:
        super().__init__(view)
        self._view = view
        self.ready.connect(view.viewport().update)

    def paint(self, painter: QPainter, square: QRect, artist: CardArtist, symbol: str) -> None:
        side = round(square.width() * self._view.devicePixelRatioF())
        if pixmap := self.pixmap(symbol, (artist, side), lambda _: symbol_image(artist.art(symbol), side)):
            painter.drawPixmap(square, pixmap)
