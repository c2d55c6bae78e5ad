"""The cards of a game: no codes, a key on each, and hints."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter

from setgui.play.set.modes.mode import Cards
from setgui.set.board_rows import Columns
from setgui.set.card import Card
from setgui.ui.kit.theme import code_font, theme
from setgui.ui.set.cards.tags import paint_tags
from setgui.ui.set.cards.view import CardView, outline

_CAP, _CAP_EDGE, _CAP_INK = "#f1f3f7", "#98a2b5", "#39425a"


class GameCards(CardView):
    """`passes_on` says which key presses go to the page, though the view would use them to pick a card."""

    def __init__(self, name: str, passes_on: Callable[[QKeyEvent], bool]) -> None:
        super().__init__(name)
        self.keys: Mapping[Card, str] = {}
        self.hinted: Cards = ()
        self.pick_color = ""  # of the outline on picked cards, if not the theme's
        self.least_columns = self.least_rows = 1  # to keep room for
        self._passes_on = passes_on

    def show_rows(self, rows: Sequence[Cards], columns: Columns = ()) -> None:
        """The focus ring stays in its place, whatever card comes there."""
        place = self.currentIndex().row()
        self.show_cards([card for row in rows for card in row], tuple(map(len, rows)), columns)
        if self.cards and place >= 0:
            self.make_current(self.cards[min(place, len(self.cards) - 1)])
        self.viewport().update()

    def columns_wanted(self) -> int:
        return max(self.least_columns, super().columns_wanted())

    def rows_wanted(self, columns: int) -> int:
        return max(self.least_rows, super().rows_wanted(columns))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The focus also comes here as if by Tab whenever a panel hides, so the ring waits for an arrow key."""
        super().focusInEvent(event)
        self.show_ring(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._passes_on(event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        """A tooltip would hide the cards under it."""
        return event.type() == QEvent.Type.ToolTip or super().viewportEvent(event)

    def paint_face(self, painter: QPainter, rect: QRect, card: Card, selected: bool) -> None:
        super().paint_face(painter, rect, card, selected)
        if selected and self.pick_color:
            outline(painter, rect, self.pick_color, 5)
        elif card in self.hinted and not selected:
            outline(painter, rect, theme().colors.lit)
        paint_tags(painter, rect.toRectF(), card, self.hinted, ())
        if key := self.keys.get(card):
            _paint_key(painter, rect, key, (self.pick_color or theme().colors.primary) if selected else "")


def _paint_key(painter: QPainter, card: QRect, key: str, picked_color: str) -> None:
    """A small letter on a grey keycap in a corner, away from the color-blind mode's capital on its colored band."""
    side = max(14, min(24, min(card.width(), card.height()) // 6))
    top = card.bottom() - side + 2 if card.height() > card.width() else card.top() - 3
    cap = QRectF(card.right() - side + 3, top, side, side)
    font = code_font()
    font.setPixelSize(round(0.68 * side))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(_CAP_EDGE))
    painter.setBrush(QColor(_CAP_EDGE))
    painter.drawRoundedRect(cap.translated(0, 2), 4, 4)
    painter.setBrush(QColor(picked_color or _CAP))
    painter.drawRoundedRect(cap, 4, 4)
    painter.setFont(font)
    painter.setPen(QColor("#ffffff" if picked_color else _CAP_INK))
    painter.drawText(cap.translated(0, -1), Qt.AlignmentFlag.AlignCenter, key)
    painter.restore()
