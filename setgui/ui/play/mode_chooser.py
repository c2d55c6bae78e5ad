"""Choosing a mode of either game: a few up front, each with a picture of a right claim, and the rest a click away."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from setgui.language import tr, trn
from setgui.play.mode import Mode
from setgui.ui.kit.list_model import Index
from setgui.ui.kit.theme import scaled_font, theme
from setgui.ui.kit.tile_list import SUMMARY, TileList
from setgui.ui.kit.widgets import STRETCH, button, column, plain_tip, row

M = TypeVar("M", bound=Mode)

_GAP = 12


class ModeChooser(QWidget, Generic[M]):
    """`paint_example` draws a mode's right claim in a rectangle that is `example_width` wide.

    `describe` gives a mode's sentence, where that is not its summary.
    """

    changed = Signal()
    activated = Signal()  # by a double click

    def __init__(
        self,
        modes: Sequence[M],
        paint_example: Callable[[QPainter, QRect, M], None],
        example_width: int,
        describe: Callable[[M], str] = lambda mode: tr(mode.summary),
    ) -> None:
        super().__init__()
        self.modes = sorted(modes, key=lambda mode: not mode.common)
        self.list = TileList(tr("Mode"))
        items = QStandardItemModel(self)
        for mode in self.modes:
            items.appendRow(item := QStandardItem(tr(mode.title)))
            item.setEditable(False)
            item.setData(describe(mode), SUMMARY)
            item.setToolTip(plain_tip(describe(mode)))
        self.list.setModel(items)
        self.list.setItemDelegate(
            _ModeDelegate(
                self.list, lambda painter, room, at: paint_example(painter, room, self.modes[at]), example_width
            )
        )
        for place, mode in enumerate(self.modes):
            self.list.setRowHidden(place, not mode.common)
        self._common = sum(mode.common for mode in modes)
        more = trn("{count} &more game", "{count} &more games", len(modes) - self._common)
        self.more_button = button(more, self._turn_to_more, "quiet")
        self.setLayout(column(self.list, row(self.more_button, STRETCH), spacing=4))
        self.setFocusProxy(self.list)
        self.choose(self.modes[0])
        self.list.selectionModel().currentChanged.connect(self.changed)
        self.list.doubleClicked.connect(self.activated)

    @property
    def mode(self) -> M:
        return self.modes[self.list.currentIndex().row()]

    def choose(self, mode: M) -> None:
        if not mode.common:
            self._show_all()
        self.list.setCurrentIndex(self.list.model().index(self.modes.index(mode), 0))

    def _show_all(self) -> None:
        for place in range(len(self.modes)):
            self.list.setRowHidden(place, False)
        self.list.setFocus()
        self.more_button.hide()

    def _turn_to_more(self) -> None:
        self._show_all()
        self.list.scrollTo(self.list.model().index(self._common, 0), TileList.ScrollHint.PositionAtCenter)


class _ModeDelegate(QStyledItemDelegate):
    def __init__(self, view: TileList, paint_example: Callable[[QPainter, QRect, int], None], width: int) -> None:
        super().__init__(view)
        self._view, self._paint_example, self._width = view, paint_example, width

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(300, 4 * option.fontMetrics.height() + 12)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        room, line = self._view.paint_tile(painter, option.rect, index), option.fontMetrics.height()
        painter.save()
        self._paint_example(painter, QRect(room.topLeft(), QSize(self._width, room.height())), index.row())
        room.adjust(self._width + _GAP, -2, 0, 4)
        painter.setFont(option.font)
        height = painter.boundingRect(room, Qt.TextFlag.TextWordWrap, index.data(SUMMARY)).height()
        room.setTop(room.top() + max(0, room.height() - line - height) // 2)
        painter.setPen(QColor(theme().colors.muted))
        painter.drawText(room.adjusted(0, line, 0, 0), Qt.TextFlag.TextWordWrap, index.data(SUMMARY))
        painter.setPen(QColor(theme().colors.text))
        painter.setFont(scaled_font(option.font, 1, bold=True))
        painter.drawText(room, Qt.AlignmentFlag.AlignLeft, index.data())
        painter.restore()
