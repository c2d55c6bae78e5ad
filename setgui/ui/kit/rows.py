"""Lists whose rows are painted as rounded tiles."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyleOptionViewItem

from setgui.ui.kit.theme import theme


class TileList(QListView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(24)


def paint_tile(painter: QPainter, option: QStyleOptionViewItem) -> QRect:
    """Show that a row is selected, pointed at or focused. Gives the room for its content."""
    colors, state = theme().colors, option.state
    selected = QStyle.StateFlag.State_Selected in state
    focused = QStyle.StateFlag.State_HasFocus in state
    if selected or focused or QStyle.StateFlag.State_MouseOver in state:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(colors.accent) if focused else QColor(Qt.GlobalColor.transparent))
        painter.setBrush(QColor(colors.selected if selected else colors.table))
        painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 1.5, -0.5, -1.5), 6, 6)
        painter.restore()
    return option.rect.adjusted(8, 7, -8, -7)
