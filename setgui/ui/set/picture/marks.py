"""How a card that was read is marked, alike on the picture and beside it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from setgui.set.boards.picture.reading import Reading
from setgui.ui.kit.theme import scaled_font
from setgui.wording import listed

# A picture does not follow the theme, so neither do the marks on it.
SURE, UNSURE, CHOSEN = "#178a4c", "#ffb224", "#2462e7"


def concern(reading: Reading, place: int) -> str:
    """Why this card needs a look, or nothing."""
    found = reading.found[place]
    twins = [other + 1 for other, card in enumerate(reading.cards) if card == found.card and other != place]
    return f"The same as card {listed(twins)}." if twins else found.doubt


def paint_badge(painter: QPainter, center: QPointF, place: int, unsure: bool) -> None:
    """The card's number, with a question mark so that doubt does not rest on color alone."""
    text = f"{place + 1}?" if unsure else str(place + 1)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(scaled_font(painter.font(), 0.8, bold=True))
    height = painter.fontMetrics().height() + 3
    rect = QRectF(0, 0, max(height, painter.fontMetrics().horizontalAdvance(text) + 9), height)
    rect.moveCenter(center)
    painter.setPen(QPen(QColor("white"), 1))
    painter.setBrush(QColor(UNSURE if unsure else "#39414f"))
    painter.drawRoundedRect(rect, height / 2, height / 2)
    painter.setPen(QColor("black" if unsure else "white"))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()
