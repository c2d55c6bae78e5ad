"""The faces of Dobble cards: their symbols' art, laid out and drawn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import cycle
from math import sqrt
from zlib import crc32

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from setgui.chance import Chance
from setgui.dobble.deck import Card, quoted
from setgui.dobble.making.layout import Spot, arrange
from setgui.dobble.making.paper import Sheet
from setgui.dobble.making.to_print import (
    SET_MARKS,
    is_file_name,
    lost_picture_warnings,
    nameless_warnings,
    pile_warnings,
)
from setgui.dobble.stored_deck import StoredDeck, card_key
from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture
from setgui.language import first_of, tr
from setgui.paint.dobble.symbol_art import INKS, Art, Bitmap, NamedPhoto, Words, name_art, picture_art
from setgui.paint.document import MM_PER_INCH
from setgui.paint.lettering import EM, missing_font_warnings, missing_glyph_warnings, print_font
from setgui.progress import Progress

MOST_ON_A_CARD = 100
SMALLEST_TYPE = 6  # points
DPI = 300
CUT_LINE = "#7b8494"

_ALL_PIXELS = 40_000_000  # of a deck's pictures together
_PILE_COLORS = {1: "#1d5fd6", 2: "#d9600b"}
_BATCH = 2000  # symbols laid out between two reports

_Source = StoredPicture | str  # what art is made from


@dataclass(frozen=True)
class Placed:
    symbol: str
    art: Art
    spot: Spot
    twin: bool = False  # whether the art is that of the symbol's twin

    def outline(self, sheet: Sheet, grown: float = 0) -> QPolygonF:
        """Its box or circle with a border of `grown`, in millimetres from the card's centre. No two overlap."""
        radius, box = sheet.safe_radius, self.art.box
        width, height = (side * self.spot.scale * radius + 2 * grown for side in (box.width, box.height))
        turned = QTransform().translate(self.spot.x * radius, self.spot.y * radius).rotate(self.spot.angle)
        area = QRectF(-width / 2, -height / 2, width, height)
        if not box.disc:
            return turned.map(QPolygonF(area))
        circle = QPainterPath()
        circle.addEllipse(area)
        return circle.toFillPolygon(turned)


Face = tuple[Placed, ...]


@dataclass(frozen=True)
class _Look:
    """What a card's layout follows from."""

    card: Card
    twins: tuple[str, ...]  # the symbols that show their twin
    shuffles: int


class CardArtist:
    """Lays out the cards of one deck, and keeps what it has loaded and laid out."""

    def __init__(self, deck: StoredDeck, longest: int = 256) -> None:
        """Bitmaps keep up to `longest` pixels a side."""
        self.deck, self._longest = deck, longest
        self._art: dict[_Source, Art] = {}
        self._named: dict[str, Art] = {}  # the photos with their names
        self._faults: dict[_Source, str] = {}  # why a picture cannot be drawn
        self._faces: dict[_Look, Face] = {}

    def with_deck(self, deck: StoredDeck) -> "CardArtist":
        """For a deck that has changed. Pictures are slow to load and cards to lay out, so those that stay are kept."""
        old = self.deck
        if deck is old:
            return self
        other = CardArtist(deck, self._longest)
        other._faults = self._faults.copy()
        wanted: set[_Source] = set(deck.pictures.values())
        if deck.sheet.lettering == old.sheet.lettering:
            wanted.update(deck.twins.values(), *deck.cards)
            if deck.sheet.shape == old.sheet.shape:
                changed = {symbol for symbol, _ in deck.pictures.items() ^ old.pictures.items()}
                changed |= {symbol for symbol, _ in deck.twins.items() ^ old.twins.items()}
                faces = self._faces.copy().items()
                other._faces = {look: face for look, face in faces if changed.isdisjoint(look.card)}
        other._art = {source: art for source, art in self._art.copy().items() if source in wanted}
        return other

    def art(self, symbol: str, *, twin: bool = False) -> Art:
        """Its picture, or else its name; or its twin, if it has one. A picture is decoded on first use."""
        if twin and symbol in self.deck.twins:
            return self._text_art(self.deck.twins[symbol])
        return self._picture_art(self.deck.pictures.get(symbol)) or self._text_art(symbol)

    def _picture_art(self, picture: StoredPicture | None) -> Art | None:
        """None for a picture that cannot be drawn."""
        if picture is None or picture in self._faults:
            return None
        if picture not in self._art:
            try:
                self._art[picture] = picture_art(picture, self._longest)
            except UserError as error:
                self._faults[picture] = str(error)
        return self._art.get(picture)

    def faces(self, cards: Sequence[Card], progress: Progress, *, twins: bool | None = None) -> list[Face]:
        """The cards as they print. With `twins`, every symbol shows its twin, or none does.

        A layout follows from the card's own symbols and how often it was reshuffled, so a deck always looks the same.
        """
        if (most := max(map(len, cards), default=0)) > MOST_ON_A_CARD:
            raise UserError(
                tr(
                    "A card has {most} symbols, and at most {limit} can be drawn large enough.",
                    most=most,
                    limit=MOST_ON_A_CARD,
                )
            )
        looks = [self._look(card, twins) for card in cards]
        wanted = [look for look in dict.fromkeys(looks) if look not in self._faces]
        self.load([symbol for look in wanted for symbol in look.card], progress)
        step = _BATCH // max(most, 1)
        for done in range(0, len(wanted), step):
            progress.report(tr("Laying out the cards"), done / len(wanted))
            self._lay_out(wanted[done : done + step], progress)
        return [self._faces[look] for look in looks]

    def load(self, symbols: Iterable[str], progress: Progress) -> list[str]:
        """Get these symbols and their twins ready. Gives warnings about those that cannot be drawn as they should."""
        symbols, warnings, boxed = sorted(set(symbols)), [], set()
        for done, symbol in enumerate(symbols):
            progress.report(tr("Preparing the symbols"), done / len(symbols))
            for art in (self._card_art(symbol, False), self.art(symbol, twin=True)):
                if isinstance(art, Words | NamedPhoto) and not art.complete:
                    boxed.add(art.text)
            if fault := self._faults.get(self.deck.pictures.get(symbol, symbol)):
                warnings.append(tr("{symbol} is shown as a word: {fault}", symbol=quoted(symbol), fault=fault))
        return warnings + missing_glyph_warnings(sorted(boxed))

    def warnings(self, faces: Sequence[Face]) -> list[str]:
        """What will not come out well on these cards."""
        symbols = tuple({placed.symbol for face in faces for placed in face})
        warnings = self.load(symbols, Progress()) + lost_picture_warnings([symbols], self.deck.pictures)
        warnings += pile_warnings(self.deck, symbols) + nameless_warnings(self.deck, symbols)
        warnings += missing_font_warnings(self.deck.sheet.lettering.font)
        least = SMALLEST_TYPE / 72 * MM_PER_INCH / self.deck.sheet.safe_radius
        words = ((each.art, each.spot) for face in faces for each in face if isinstance(each.art, Words | NamedPhoto))
        if tiny := sorted({art.text for art, spot in words if art.type_size * spot.scale < least}):
            warnings.append(
                tr(
                    "Hard to read, at under {points} points: {symbols}. Choose larger cards or shorter words.",
                    points=SMALLEST_TYPE,
                    symbols=first_of(map(quoted, tiny), 4),
                )
            )
        return warnings

    def _look(self, card: Card, twins: bool | None) -> _Look:
        deck = self.deck
        shown = deck.twins_on(card) if twins is None else tuple(each for each in card if twins and each in deck.twins)
        return _Look(card, shown, deck.shuffles.get(card_key(card), 0) if deck.shuffles else 0)

    def _card_art(self, symbol: str, twin: bool) -> Art:
        art, lettering = self.art(symbol, twin=twin), self.deck.sheet.lettering
        if not (lettering.names and isinstance(art, Bitmap)) or is_file_name(symbol):
            return art
        if symbol not in self._named:
            is_drawing = self.deck.pictures[symbol].suffix == ".svg"
            self._named[symbol] = art if is_drawing else NamedPhoto(art, symbol, lettering)
        return self._named[symbol]

    def _text_art(self, text: str) -> Art:
        if text not in self._art:
            self._art[text] = name_art(text, self.deck.sheet.lettering)
        return self._art[text]

    def _lay_out(self, looks: Sequence[_Look], progress: Progress) -> None:
        sheet = self.deck.sheet
        arts = [[self._card_art(symbol, symbol in look.twins) for symbol in look.card] for look in looks]
        seeds = [crc32(",".join(look.card).encode(errors="replace")) + look.shuffles for look in looks]
        if sheet.lettering.colors == "varied":
            arts = list(map(_in_varied_colors, arts, seeds))
        boxes = [[art.box for art in card] for card in arts]
        layouts = arrange(boxes, seeds, sheet.shape, progress, upright=sheet.lettering.upright)
        for look, card, spots in zip(looks, arts, layouts, strict=True):
            self._faces[look] = tuple(map(Placed, look.card, card, spots, (each in look.twins for each in look.card)))


def _in_varied_colors(card: Sequence[Art], seed: int) -> list[Art]:
    inks = cycle(Chance(seed).shuffled(INKS))
    return [art.in_color(next(inks)) if isinstance(art, Words) else art for art in card]


def print_artist(deck: StoredDeck, cards: Sequence[Card]) -> CardArtist:
    """An artist whose pictures are sharp on paper, at about the largest that they come out on these cards."""
    side = deck.sheet.size * min(1, 1.6 / sqrt(min(map(len, cards))))
    pictures = len(deck.pictures if deck.sheet.key else deck.pictures.keys() & set[str]().union(*cards))
    return CardArtist(deck, round(min(side / MM_PER_INCH * DPI, sqrt(_ALL_PIXELS / max(pictures, 1)))))


@lru_cache(maxsize=32)  # a game asks on every paint
def turned(face: Face, degrees: float) -> Face:
    """The whole card turned clockwise."""
    turn = QTransform().rotate(degrees)

    def moved(spot: Spot) -> Spot:
        centre = turn.map(QPointF(spot.x, spot.y))
        return Spot(centre.x(), centre.y(), spot.angle + degrees, spot.scale)

    return tuple(replace(placed, spot=moved(placed.spot)) for placed in face)


def card_shape(sheet: Sheet, grown: float = 0) -> QPainterPath:
    """The cut line, or a line `grown` outside it, around the origin."""
    x, y = (side / 2 for side in sheet.extent(grown))
    path = QPainterPath()
    if sheet.shape == "hexagon":
        corners = (x, 0), (x / 2, y), (-x / 2, y), (-x, 0), (-x / 2, -y), (x / 2, -y)
        path.addPolygon([QPointF(*corner) for corner in corners])
        path.closeSubpath()
    else:
        rounding = max(0, 0.05 * sheet.size + grown) if sheet.shape == "square" else x
        path.addRoundedRect(QRectF(-x, -y, 2 * x, 2 * y), rounding, rounding)
    return path


def paint_cut_line(painter: QPainter, sheet: Sheet) -> None:
    painter.strokePath(card_shape(sheet), QPen(QColor(CUT_LINE), 0.25))


def paint_face(painter: QPainter, face: Face, sheet: Sheet) -> None:
    """Draw a card's symbols around the origin, in millimetres."""
    radius = sheet.safe_radius
    # PDF viewers mix up the letters of two words that are drawn in turn at one height, so top and bottom take turns.
    downward = sorted(face, key=lambda placed: placed.spot.y)
    half = (len(face) + 1) // 2
    for place in sorted(range(len(face)), key=lambda place: place % half):
        art, spot = downward[place].art, downward[place].spot
        painter.save()
        painter.translate(spot.x * radius, spot.y * radius)
        painter.rotate(spot.angle)
        painter.scale(spot.scale * radius, spot.scale * radius)
        art.paint(painter)
        painter.restore()


def paint_marks(painter: QPainter, pile: int, mark: str, sheet: Sheet) -> None:
    """In the margin: the set's mark, and the pile's ring. That of pile 2 is dotted, to show in black and white."""
    margin = sheet.size / 2 - sheet.safe_radius
    if pile:
        pen = QPen(QColor("black" if sheet.lettering.colors == "black" else _PILE_COLORS[pile]), 0.25 * margin)
        if pile == 2:
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            pen.setDashPattern([0.01, 2.2])
        painter.strokePath(card_shape(sheet, -0.6 * margin), pen)
    paint_set_mark(painter, mark, sheet.size / 2 - 0.6 * margin, 0.4 * margin, sheet)


def paint_set_mark(painter: QPainter, mark: str, y: float, radius: float, sheet: Sheet) -> None:
    """A dot in the set's own color, with its letter. That is drawn as a shape: it is no word of the card's."""
    if not mark:
        return
    dot, letters = QPainterPath(), QPainterPath()
    dot.addEllipse(QPointF(0, y), radius, radius)
    painter.fillPath(
        dot, QColor("black" if sheet.lettering.colors == "black" else INKS[SET_MARKS.index(mark) % len(INKS)])
    )
    letters.addText(0, 0, print_font(), mark)
    scale = radius * (1.5 if len(mark) == 1 else 1.05) / EM
    letters.translate(-letters.boundingRect().center())
    painter.fillPath(QTransform().translate(0, y).scale(scale, scale).map(letters), QColor("white"))
