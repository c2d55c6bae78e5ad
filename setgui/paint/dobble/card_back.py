"""The back of a deck's cards."""

from functools import lru_cache
from math import hypot

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from setgui.dobble.making.paper import Back, Lettering, Sheet
from setgui.dobble.making.symbol_pictures import PRINT_PIXELS
from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture
from setgui.paint.dobble.faces import card_shape
from setgui.paint.dobble.symbol_art import Art, Drawing, Words, paint_within, picture_art
from setgui.paint.lettering import INK, missing_glyph_warnings, write
from setgui.wording import excerpt

_USUAL_DOTS = "#2462e7"


class CardBack:
    """All backs are alike but for the pile. None has a line near the cut, which would show a printer's inaccuracy."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._color = sheet, QColor(sheet.back.color)
        self._ink = INK if _is_light(self._color) else "#ffffff"
        self._title: Words | None = None
        self._picture: Art | None = None
        self.warnings: list[str] = []
        if title := sheet.back.title.strip():
            self._title = Words(title, Lettering(sheet.lettering.font)).in_color(self._ink)
            if not self._title.complete:
                self.warnings += missing_glyph_warnings([title])
        if sheet.back.picture:
            try:
                self._picture = _loaded(sheet.back.picture)
            except UserError as error:
                self.warnings.append(f"The back is printed without a picture: {error}")

    def paint_color(self, painter: QPainter) -> None:
        """Around the origin, in millimetres, out to the bleed."""
        painter.fillPath(card_shape(self._sheet, self._sheet.bleed), self._color)

    def paint_design(self, painter: QPainter, pile: int = 0) -> None:
        painter.save()
        painter.scale(self._sheet.safe_radius, self._sheet.safe_radius)
        if pile:
            write(painter, f"Pile {pile}", 0, 0.9, 0.15, bold=True, color=self._ink, align=0.5)
            painter.translate(0, -0.1)
            painter.scale(0.82, 0.82)
        if self._picture and self._title:
            paint_within(painter, self._picture, QRectF(-0.58, -0.78, 1.16, 1.08))
            paint_within(painter, self._title, QRectF(-0.66, 0.33, 1.32, 0.44))
        elif art := self._picture or self._title:
            scale = 0.95 / hypot(art.box.width, art.box.height)  # its corners come close to the margin
            half_width, half_height = art.box.width * scale, art.box.height * scale
            paint_within(painter, art, QRectF(-half_width, -half_height, 2 * half_width, 2 * half_height))
        else:
            self._paint_dots(painter)
        painter.restore()

    def _paint_dots(self, painter: QPainter) -> None:
        if self._sheet.back.color == Back.color:
            dots = QColor(_USUAL_DOTS)
        else:
            dots = self._color.darker(190) if _is_light(self._color) else self._color.lighter(170)
        scale = self._sheet.size / self._sheet.safe_radius
        painter.scale(scale, scale)
        painter.setPen(Qt.PenStyle.NoPen)
        for color in (dots, QColor("white")) * 4:
            painter.setBrush(color)
            painter.drawEllipse(QRectF(-0.06, -0.3, 0.12, 0.12))
            painter.drawEllipse(QRectF(-0.025, -0.13, 0.05, 0.05))
            painter.rotate(45)


def color_code(name: str) -> str:
    """For a name such as navy, or a code with or without its #."""
    for color in (QColor(name), QColor(f"#{name}")):
        if color.isValid() and color.alpha() == 255:
            return color.name()
    raise UserError(f"{excerpt(name, 30)} is not a color. Give a name such as navy, or a code such as #cfe0ff.")


@lru_cache(maxsize=1)  # the preview is drawn again after every change
def _loaded(picture: StoredPicture) -> Art:
    """A drawing becomes a bitmap, which a PDF holds once for all its cards."""
    art = picture_art(picture, PRINT_PIXELS)
    return art.as_bitmap(PRINT_PIXELS) if isinstance(art, Drawing) else art


def _is_light(color: QColor) -> bool:
    return 0.299 * color.redF() + 0.587 * color.greenF() + 0.114 * color.blueF() > 0.55
