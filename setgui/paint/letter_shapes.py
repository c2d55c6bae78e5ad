"""Text for an SVG file, which holds no fonts and may be opened where ours are missing."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath, QTextLayout

from setgui.paint.document import SMOOTH
from setgui.paint.images import clear_image

_COLOR_TABLES = ("CBLC", "COLR", "sbix")
_SHARPNESS = 3  # pixels of a bitmap to one of the font


class LettersAsShapes(QPainter):
    """Draws a line of text as shapes or, if it has color emoji, which have none, as a bitmap."""

    def drawText(self, start: QPointF, text: str) -> None:  # type: ignore[override]  # the one form that cards use
        if _has_color_emoji(text, self.font()):
            self._draw_as_bitmap(start, text)
            return
        letters = QPainterPath()
        letters.setFillRule(Qt.FillRule.WindingFill)
        letters.addText(start, self.font(), text)
        self.fillPath(letters, self.pen().color())

    def _draw_as_bitmap(self, start: QPointF, text: str) -> None:
        size, width = self.font().pixelSize(), QFontMetricsF(self.font()).horizontalAdvance(text)
        area = QRectF(-size / 4, -1.25 * size, width + size / 2, 1.75 * size)
        pixels = (area.size() * _SHARPNESS).toSize()
        image = clear_image(pixels.width(), pixels.height())
        with QPainter(image) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(_SHARPNESS, _SHARPNESS)
            painter.setFont(self.font())
            painter.setPen(self.pen())
            painter.drawText(-area.topLeft(), text)
        self.drawImage(area.translated(start), image)


def _has_color_emoji(text: str, font: QFont) -> bool:
    """Told from the fonts' tables: once asked for the shapes of such a font, Qt draws nothing in it."""
    layout = QTextLayout(text, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return any(run.rawFont().fontTable(table).size() for run in layout.glyphRuns() for table in _COLOR_TABLES)
