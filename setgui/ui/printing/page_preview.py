"""A page as it will print."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from setgui.language import tr
from setgui.paint.document import SMOOTH
from setgui.ui.kit.keys import ARROW_STEPS
from setgui.ui.kit.theme import theme

_BORDER = 10


class PagePreview(QWidget):
    """Shows a page's image. The cards on it, if it is told of any, can be picked with the mouse or the arrow keys."""

    resized = Signal()
    stepped = Signal(int)  # by so many cards from the marked one
    activated = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self._cards: Sequence[QPainterPath] = ()
        self._marked = 0
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(260, 140)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(480, 480)

    @property
    def wanted_height(self) -> int:
        """In the screen's own pixels."""
        return round((self.height() - 2 * _BORDER) * self.devicePixelRatioF())

    def show_page(self, image: QImage) -> None:
        self.image = image
        self.update()

    def mark(self, cards: Sequence[QPainterPath], marked: int) -> None:
        """The cards' outlines are in fractions of the page's width and height."""
        self._cards, self._marked = cards, marked
        self.update()

    def card_outline(self, slot: int) -> QPainterPath:
        page = self._page_rect()
        return QTransform().translate(page.x(), page.y()).scale(page.width(), page.height()).map(self._cards[slot])

    def _page_rect(self) -> QRectF:
        room = QSizeF(self.width() - 2 * _BORDER, self.height() - 2 * _BORDER)
        page = QRectF(QPointF(), QSizeF(self.image.size()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
        page.moveCenter(QRectF(self.rect()).center())
        return QRectF(page.toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme().colors
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setPen(QColor(colors.accent if self.hasFocus() else colors.table))
            painter.setBrush(QColor(colors.table))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            if self.image.isNull():
                return
            painter.fillRect(self._page_rect().adjusted(-1, -1, 1, 1), QColor(colors.line))
            painter.drawImage(self._page_rect(), self.image)
            if self._cards:
                painter.setPen(QPen(QColor(colors.primary), 2, Qt.PenStyle.DashLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawPath(self.card_outline(self._marked))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for slot in range(len(self._cards)):
            if self.card_outline(slot).contains(event.position()):
                self.stepped.emit(slot - self._marked)
                return

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._cards and self.card_outline(self._marked).contains(event.position()):
            self.activated.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROW_STEPS.get(Qt.Key(event.key())):
            self.stepped.emit(sum(step))
        elif event.key() == Qt.Key.Key_Space:
            self.activated.emit()
        else:
            super().keyPressEvent(event)
