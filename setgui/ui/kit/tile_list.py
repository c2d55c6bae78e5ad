"""Lists whose rows are painted as rounded tiles."""

from PySide6.QtCore import QEvent, QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListView

from setgui.ui.kit.list_model import Index
from setgui.ui.kit.theme import theme


class TileList(QListView):
    pointer_moved = Signal()  # to another row, or off the rows

    def __init__(self, name: str) -> None:
        super().__init__()
        self.pointed_row = -1
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(24)
        self.entered.connect(self._point_at)
        self.viewportEntered.connect(lambda: self._point_at(QModelIndex()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(QModelIndex())

    def paint_tile(self, painter: QPainter, rect: QRect, index: Index) -> QRect:
        """Show that a row is selected, pointed at or focused. Gives the room for its content."""
        colors, selected = theme().colors, self.selectionModel().isSelected(index)
        focused = self.hasFocus() and index.row() == self.currentIndex().row()
        if selected or focused or index.row() == self.pointed_row:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colors.accent) if focused else QColor(Qt.GlobalColor.transparent))
            painter.setBrush(QColor(colors.selected if selected else colors.table))
            painter.drawRoundedRect(rect.toRectF().adjusted(0.5, 1.5, -0.5, -1.5), 6, 6)
            painter.restore()
        return rect.adjusted(8, 7, -8, -7)

    def _point_at(self, index: QModelIndex) -> None:
        self.pointed_row = index.row()
        self.update()
        self.pointer_moved.emit()
