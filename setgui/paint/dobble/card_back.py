"""The back of a deck's cards."""

from functools import lru_cache
from math import hypot

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from setgui.dobble.making.paper import Back, Lettering, Sheet
from setgui.errors import UserError
from setgui.files.catalogues import language_or_users
from setgui.files.pictures import PRINT_PIXELS
from setgui.files.stored_picture import StoredPicture
from setgui.language import speaking, tr
from setgui.paint.dobble.faces import card_shape, paint_set_mark
from setgui.paint.dobble.symbol_art import Art, Drawing, Words, paint_within, picture_art
from setgui.paint.document import SMOOTH
from setgui.paint.images import clear_image
from setgui.paint.lettering import INK, missing_glyph_warnings, write
from setgui.wording import excerpt

_USUAL_DOTS = "#2462e7"
_BESIDE_GRAY = "#ffd9a8"  # for pile 2, where the color of pile 1 has no opposite


class CardBack:
    """Drawn around the origin, in millimetres. It has no line near the cut, which would show a printer's inaccuracy.

    Pile 2 has the opposite color to pile 1, and rings for dots, so that it also differs in black and white.
    """

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._title: Words | None = None
        self._picture: Art | None = None
        self._filling: QImage | None = None  # the picture, where it fills the card
        self.warnings: list[str] = []
        if title := sheet.back.title.strip():
            self._title = Words(title, Lettering(sheet.lettering.font), as_typed="\n" in title)
            if not self._title.complete:
                self.warnings += missing_glyph_warnings([title])
        try:
            if sheet.back.picture and sheet.back.fill:
                self._filling = _filling(
                    sheet.back.picture, Sheet(shape=sheet.shape, size=sheet.size, bleed=sheet.bleed)
                )
            elif sheet.back.picture:
                self._picture = _loaded(sheet.back.picture)
        except UserError as error:
            self.warnings.append(tr("The back is printed without a picture: {error}", error=error))

    def paint_ground(self, painter: QPainter, pile: int = 0) -> None:
        """The color, and a picture that fills the card, out to the bleed."""
        painter.fillPath(card_shape(self._sheet, self._sheet.bleed), self._color(pile))
        if self._filling:
            painter.drawImage(card_shape(self._sheet, self._sheet.bleed).boundingRect(), self._filling)

    def paint_design(self, painter: QPainter, pile: int = 0, mark: str = "") -> None:
        color = self._color(pile)
        ink = INK if _is_light(color) else "#ffffff"
        title = self._title.in_color(ink) if self._title else None
        if pile and self._filling:  # which hides the pile's color
            margin = self._sheet.size / 2 - self._sheet.safe_radius
            painter.strokePath(card_shape(self._sheet, -1.4 * margin), _ring_pen(pile, color, 0.7 * margin))
        painter.save()
        painter.scale(self._sheet.safe_radius, self._sheet.safe_radius)
        paint_set_mark(painter, mark, -0.91, 0.07, self._sheet)
        if pile:
            _paint_label(painter, QRectF(-0.33, 0.72, 0.66, 0.22), color)
            with speaking(language_or_users(self._sheet.language)):
                write(painter, tr("Pile {pile}", pile=pile), 0, 0.885, 0.15, bold=True, color=ink, align=0.5)
            painter.translate(0, -0.06)
            painter.scale(0.8, 0.8)
        if self._filling:
            if title:
                scale = min(1.36 / title.box.width, 0.44 / title.box.height, 0.19 / title.type_size)
                width, height = title.box.width * scale, title.box.height * scale
                _paint_label(painter, area := QRectF(-width / 2, 0.76 - height, width, height), color)
                paint_within(painter, title, area)
        elif self._picture and title:
            paint_within(painter, self._picture, QRectF(-0.58, -0.78, 1.16, 1.08))
            paint_within(painter, title, QRectF(-0.66, 0.33, 1.32, 0.44))
        elif art := self._picture or title:
            scale = 0.95 / hypot(art.box.width, art.box.height)  # its corners come close to the margin
            half_width, half_height = art.box.width * scale, art.box.height * scale
            paint_within(painter, art, QRectF(-half_width, -half_height, 2 * half_width, 2 * half_height))
        else:
            self._paint_dots(painter, color, rings=pile == 2)
        painter.restore()

    def _color(self, pile: int) -> QColor:
        color = QColor(self._sheet.back.color)
        if pile != 2:
            return color
        if color.hsvSaturation() < 30 or color.value() < 60:
            return QColor(_BESIDE_GRAY)
        return QColor.fromHsv((color.hsvHue() + 180) % 360, color.hsvSaturation(), color.value())

    def _paint_dots(self, painter: QPainter, ground: QColor, *, rings: bool) -> None:
        if ground.name() == Back.color:
            dots = QColor(_USUAL_DOTS)
        else:
            dots = ground.darker(190) if _is_light(ground) else ground.lighter(170)
        scale = self._sheet.size / self._sheet.safe_radius
        painter.scale(scale, scale)
        for color in (dots, QColor("white")) * 4:
            painter.setPen(QPen(color, 0.016) if rings else Qt.PenStyle.NoPen)
            painter.setBrush(Qt.BrushStyle.NoBrush if rings else color)
            painter.drawEllipse(QRectF(-0.06, -0.3, 0.12, 0.12))
            painter.drawEllipse(QRectF(-0.025, -0.13, 0.05, 0.05))
            painter.rotate(45)


def color_code(name: str) -> str:
    """For a name such as navy, or a code with or without its #."""
    for color in (QColor(name), QColor(f"#{name}")):
        if color.isValid() and color.alpha() == 255:
            return color.name()
    raise UserError(
        tr("{name} is not a color. Give a name such as navy, or a code such as #cfe0ff.", name=excerpt(name, 30))
    )


def _ring_pen(pile: int, color: QColor, width: float) -> QPen:
    return QPen(color, width, Qt.PenStyle.SolidLine if pile == 1 else Qt.PenStyle.DashLine)


def _paint_label(painter: QPainter, area: QRectF, color: QColor) -> None:
    """A ground for words, which keeps them readable over a picture."""
    label = QPainterPath()
    label.addRoundedRect(area, 0.06, 0.06)
    painter.fillPath(label, color)


@lru_cache(maxsize=1)  # the preview is drawn again after every change
def _loaded(picture: StoredPicture) -> Art:
    """A drawing becomes a bitmap, which a PDF holds once for all its cards."""
    art = picture_art(picture, PRINT_PIXELS)
    return art.as_bitmap(PRINT_PIXELS) if isinstance(art, Drawing) else art


@lru_cache(maxsize=1)
def _filling(picture: StoredPicture, sheet: Sheet) -> QImage:
    """The middle of the picture in the shape of a card with its bleed. The rest is erased, so no file holds it."""
    art, (width, height) = _loaded(picture), sheet.extent(sheet.bleed)
    pixels, size = PRINT_PIXELS / width, max(width / art.box.width, height / art.box.height)
    image = clear_image(PRINT_PIXELS, round(height * pixels))
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(image.width() / 2, image.height() / 2)
        painter.scale(pixels, pixels)
        painter.setClipPath(card_shape(sheet, sheet.bleed))
        painter.scale(size, size)
        art.paint(painter)
    return image


def _is_light(color: QColor) -> bool:
    return 0.299 * color.redF() + 0.587 * color.greenF() + 0.114 * color.blueF() > 0.55
