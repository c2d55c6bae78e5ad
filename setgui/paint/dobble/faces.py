"""The faces of Dobble cards: their symbols' art, laid out and drawn."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple
from zlib import crc32

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from setgui.dobble.deck import Card, quoted
from setgui.dobble.making.choosing import lost_picture_warnings
from setgui.dobble.making.layout import Spot, arrange
from setgui.dobble.making.paper import Sheet
from setgui.dobble.stored_deck import Pictures
from setgui.errors import UserError
from setgui.paint.dobble.symbol_art import Art, Words, name_art, picture_art
from setgui.paint.document import MM_PER_INCH
from setgui.paint.lettering import missing_glyph_warnings
from setgui.progress import Progress
from setgui.wording import listed

MOST_ON_A_CARD = 100
SMALLEST_TYPE = 6  # points

_DPI = 300
_ALL_PIXELS = 40_000_000  # of a deck's pictures together
_CUT_LINE = "#7b8494"
_BATCH = 2000  # symbols laid out between two reports


class Placed(NamedTuple):
    symbol: str
    art: Art
    spot: Spot


Face = tuple[Placed, ...]


class CardArtist:
    """Lays cards out, and keeps what it has loaded and laid out. Bitmaps keep up to `longest` pixels a side."""

    def __init__(self, pictures: Pictures, longest: int = 256) -> None:
        self.pictures, self._longest = pictures, longest
        self._art: dict[str, Art] = {}
        self._faults: dict[str, str] = {}
        self._faces: dict[tuple[Card, int, bool], Face] = {}

    def with_pictures(self, pictures: Pictures) -> "CardArtist":
        """For a deck that has changed a little. Photos are slow to load, so those that stay are kept."""
        if pictures == self.pictures:
            return self
        other = CardArtist(pictures, self._longest)
        loaded = self._art.copy().items()
        other._art = {s: art for s, art in loaded if pictures.get(s) == self.pictures.get(s) and s not in self._faults}
        return other

    def faces(
        self, cards: Sequence[Card], progress: Progress, square: bool = False, shuffles: Sequence[int] = ()
    ) -> list[Face]:
        """A layout follows from the card's symbols and how often it was reshuffled, so a deck always looks the same."""
        if (most := max(map(len, cards), default=0)) > MOST_ON_A_CARD:
            raise UserError(f"A card has {most:,} symbols, and at most {MOST_ON_A_CARD} can be drawn large enough.")
        keys = [(card, shuffles[place] if shuffles else 0, square) for place, card in enumerate(cards)]
        wanted = [key for key in dict.fromkeys(keys) if key not in self._faces]
        self.load([symbol for card, _, _ in wanted for symbol in card], progress)
        step = _BATCH // max(most, 1)
        for done in range(0, len(wanted), step):
            progress.report("Laying out the cards", done / len(wanted))
            batch = wanted[done : done + step]
            boxes = [[self._art[symbol].box for symbol in card] for card, _, _ in batch]
            seeds = [crc32(",".join(card).encode(errors="replace")) + shuffle for card, shuffle, _ in batch]
            for key, spots in zip(batch, arrange(boxes, seeds, square, progress), strict=True):
                self._faces[key] = tuple(map(Placed, key[0], map(self._art.__getitem__, key[0]), spots))
        return [self._faces[key] for key in keys]

    def warnings(self, faces: Sequence[Face], sheet: Sheet) -> list[str]:
        """What will not come out well on these cards."""
        placed = [each for face in faces for each in face]
        words = [(symbol, art, spot) for symbol, art, spot in placed if isinstance(art, Words)]
        warnings = self.load([each.symbol for each in placed], Progress())
        warnings += lost_picture_warnings([tuple(each.symbol for each in placed)], self.pictures)
        least = SMALLEST_TYPE / 72 * MM_PER_INCH / sheet.safe_radius
        if tiny := sorted({symbol for symbol, art, spot in words if art.type_size * spot.scale < least}):
            warnings.append(
                f"Hard to read, at under {SMALLEST_TYPE} points: {listed(map(quoted, tiny), most=4)}. "
                "Choose larger cards or shorter words."
            )
        return warnings

    def load(self, symbols: Iterable[str], progress: Progress) -> list[str]:
        """Get these symbols ready. Gives warnings about those that cannot be drawn as they should."""
        symbols = sorted(set(symbols))
        wanted = [symbol for symbol in symbols if symbol not in self._art]
        for done, symbol in enumerate(wanted):
            progress.report("Preparing the symbols", done / len(wanted))
            try:
                picture = self.pictures.get(symbol)
                self._art[symbol] = picture_art(picture, self._longest) if picture else name_art(symbol)
            except UserError as error:
                self._faults[symbol] = f"{quoted(symbol)} is shown as a word: {error}"
                self._art[symbol] = Words(symbol)
        boxed = [symbol for symbol in symbols if isinstance(art := self._art[symbol], Words) and not art.complete]
        return [self._faults[symbol] for symbol in symbols if symbol in self._faults] + missing_glyph_warnings(boxed)


def print_pixels(sheet: Sheet, per_card: int, pictures: int) -> int:
    """The side, in pixels, that a picture needs to be sharp at about the largest that it is printed."""
    side = sheet.size * min(1, 1.6 / sqrt(max(per_card, 1)))
    return round(min(side / MM_PER_INCH * _DPI, sqrt(_ALL_PIXELS / max(pictures, 1))))


def card_shape(sheet: Sheet, grown: float = 0) -> QPainterPath:
    """The cut line, or a line `grown` outside it, around the origin."""
    half = sheet.size / 2 + grown
    corner = max(0, 0.05 * sheet.size + grown) if sheet.square else half
    path = QPainterPath()
    path.addRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), corner, corner)
    return path


def paint_face(painter: QPainter, face: Face, sheet: Sheet) -> None:
    """Draw a card around the origin, in millimetres."""
    if sheet.outline:
        painter.strokePath(card_shape(sheet), QPen(QColor(_CUT_LINE), 0.25))
    radius = sheet.safe_radius
    # PDF viewers mix up the letters of two words that are drawn in turn at one height, so top and bottom take turns.
    downward = sorted(face, key=lambda placed: placed.spot.y)
    half = (len(face) + 1) // 2
    for place in sorted(range(len(face)), key=lambda place: place % half):
        _, art, spot = downward[place]
        painter.save()
        painter.translate(spot.x * radius, spot.y * radius)
        painter.rotate(spot.angle)
        painter.scale(spot.scale * radius, spot.scale * radius)
        art.paint(painter)
        painter.restore()


def paint_back(painter: QPainter, sheet: Sheet) -> None:
    """Every back is the same, and has no line near the cut that would show how far a printer is out of register."""
    painter.fillPath(card_shape(sheet, sheet.bleed), QColor("#cfe0ff"))
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.scale(sheet.size, sheet.size)
    for color in ("#2462e7", "#ffffff") * 4:
        painter.setBrush(QColor(color))
        painter.drawEllipse(QRectF(-0.06, -0.3, 0.12, 0.12))
        painter.drawEllipse(QRectF(-0.025, -0.13, 0.05, 0.05))
        painter.rotate(45)
    painter.restore()
