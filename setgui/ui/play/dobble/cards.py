"""The center card and the players' cards, as large as they fit, with symbols that can be clicked and touched."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEventPoint,
    QFont,
    QInputDevice,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTouchEvent,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from setgui.dobble.card_text import card_text
from setgui.dobble.making.paper import Sheet
from setgui.dobble.stored_deck import StoredDeck
from setgui.language import tr
from setgui.paint.dobble.faces import CardArtist, Face, Placed, card_shape
from setgui.ui.dobble.card_view import CardPainter, ShownCard
from setgui.ui.kit.theme import LIGHT, scaled_font, theme
from setgui.ui.play.dobble import overlays
from setgui.ui.play.dobble.overlays import KeyRows, distance, key_places, symbol_keys
from setgui.ui.play.dobble.seating import card_squares

_REACH = 6  # millimetres beyond a symbol's box, on a card of 85, within which a pick is still of that symbol
_RIM = 4
_FROST = QColor(226, 236, 248, 205)
_TOUCHES = (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate, QEvent.Type.TouchEnd)


@dataclass(frozen=True)
class LaidCard:
    """A card on the table. Its caption stands on its rim, followed by its `standing`."""

    card: ShownCard  # without symbols for an empty pile
    color: str = ""  # its player's
    standing: str = ""  # such as "3 won"
    short_caption: str = ""  # for where the caption does not fit
    keys: KeyRows = ()
    number: str = ""  # the key that gives this card the keys
    keys_shown: bool = False
    key_color: str = ""
    wrong: str = ""  # the symbol whose pick has frozen the card
    wait: int = 0  # the seconds that it stays frozen


class DobbleCards(QWidget):
    picked = Signal(int, str)  # the number of a seat, where the center has 0, and a symbol on its card

    def __init__(self, name: str) -> None:
        super().__init__()
        self.artist = CardArtist(StoredDeck())
        self.seats: Sequence[LaidCard] = ()
        self.squares: Sequence[QRect] = ()
        self.painter = CardPainter(self)
        self._upcoming: Sequence[ShownCard] = ()
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 100)

    def show_seats(self, artist: CardArtist, shown: Sequence[LaidCard], upcoming: Sequence[ShownCard] = ()) -> None:
        """The `upcoming` cards are drawn ahead, so that they show at once when their turn comes."""
        rearrange = artist is not self.artist or _seating(shown) != _seating(self.seats)
        if artist is not self.artist:
            self.painter.clear()
        old, self.artist, self.seats = self.seats, artist, shown
        in_view = {seat.card.look for seat in shown}
        self._upcoming = [card for card in upcoming if card.look not in in_view]
        if rearrange:
            self._arrange()
        else:
            self._update_seats(number for number, seat in enumerate(shown) if seat != old[number])
        if not self.isVisible():  # as in a countdown, after which all must show at once
            self._draw_ahead(seat.card for seat in shown if seat.card.symbols)
        self.setAccessibleDescription(
            ". ".join(f"{each.card.caption} {card_text(each.card.symbols)}" for each in shown)
        )

    def face(self, card: ShownCard) -> Face:
        """A card's placed symbols. Empty until the card has been drawn, so that nobody picks what they cannot see."""
        return self.painter.face(self.artist, card)

    def keys_of(self, seat: int) -> dict[str, str]:
        """The key for each symbol on a seat's card."""
        return symbol_keys(self.face(self.seats[seat].card), self.seats[seat].keys)

    def centre_of(self, seat: int, symbol: str) -> QPointF:
        """Where a symbol of a card that has been drawn is."""
        (placed,) = (placed for placed in self.face(self.seats[seat].card) if placed.symbol == symbol)
        return self._centre(seat, placed)

    def symbol_at(self, point: QPointF) -> tuple[int, str] | None:
        """The seat whose card is at the point, and the nearest symbol on that card if one is near."""
        sheet = self._sheet
        for number, seat in enumerate(self.seats):
            on_card = self._transform(number).inverted()[0].map(point)
            if card_shape(sheet).contains(on_card):
                distances = ((distance(on_card, placed, sheet), placed.symbol) for placed in self.face(seat.card))
                nearest, symbol = min(distances, default=(inf, ""))
                return (number, symbol) if nearest <= _REACH else None
        return None

    def event(self, event: QEvent) -> bool:
        """Every finger that comes down picks. A trackpad's touches are not on the cards."""
        if isinstance(event, QTouchEvent) and event.type() in _TOUCHES:
            if _on_screen(event):
                self._pick([point.position() for point in event.points() if point.state() == QEventPoint.State.Pressed])
            event.accept()
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not _on_screen(event):  # Windows repeats a touch as a click
            self._pick([event.position()])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for number in range(len(self.seats)):
                if event.region().intersects(self._area(number)):
                    self._paint_seat(painter, number)
        if all(self.face(seat.card) for seat in self.seats if seat.card.symbols):
            self._draw_ahead(self._upcoming)

    def _draw_ahead(self, cards: Iterable[ShownCard]) -> None:
        for card in cards:
            self.painter.image(self.artist, replace(card, marked=frozenset()), self.squares[0].width())

    @property
    def _sheet(self) -> Sheet:
        return self.artist.deck.sheet

    @property
    def _tagged(self) -> bool:
        return _any_tag(self.seats)

    def _pick(self, points: Sequence[QPointF]) -> None:
        """All are looked up first, since the first pick may change the cards."""
        for seat, symbol in [found for point in points if (found := self.symbol_at(point))]:
            self.picked.emit(seat, symbol)

    def _arrange(self) -> None:
        if self.seats:
            edge = round(0.8 * overlays.tag_height(self._tag_font())) if self._tagged else _RIM
            room = self.rect().adjusted(_RIM, edge, -_RIM, -edge)
            self.squares = card_squares(len(self.seats), room, square=self._sheet.shape == "square")
            if self.seats[0].color:  # there is no center card, so the players sit in reading order
                self.squares = sorted(self.squares, key=lambda square: (square.top(), square.left()))
        self.update()

    def _area(self, seat: int) -> QRect:
        """A card with its rim and its tag."""
        edge = round(overlays.tag_height(self._tag_font()))
        return self.squares[seat].adjusted(-_RIM, -edge, _RIM, edge)

    def _update_seats(self, numbers: Iterable[int]) -> None:
        """Painting only what has changed keeps a move within a frame on a large screen."""
        for number in numbers:
            self.update(self._area(number))

    def _transform(self, seat: int) -> QTransform:
        """From millimetres on a card to the widget."""
        square = QRectF(self.squares[seat])
        scale = square.width() / max(self._sheet.extent())
        return QTransform(scale, 0, 0, scale, square.center().x(), square.center().y())

    def _centre(self, seat: int, placed: Placed) -> QPointF:
        return self._transform(seat).map(placed.outline(self._sheet).boundingRect().center())

    def _tag_font(self) -> QFont:
        return scaled_font(self.font(), max(1, min(1.6, self.height() / 600)), bold=True)

    def _paint_seat(self, painter: QPainter, number: int) -> None:
        seat, square, sheet, transform = self.seats[number], self.squares[number], self._sheet, self._transform(number)
        shape, colors = transform.map(card_shape(sheet)), theme().colors
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if seat.card.symbols:
            rim = QPen(QColor(seat.color), _RIM) if seat.color else QPen(QColor(colors.faded), 1)
            self.painter.paint(painter, square, self.artist, replace(seat.card, marked=frozenset()), rim)
        else:
            painter.strokePath(shape, QPen(QColor(seat.color or colors.faded), 2, Qt.PenStyle.DashLine))
        for placed in self.face(seat.card):
            if placed.symbol in seat.card.marked:  # ringed, since a yellow symbol would be lost on a highlight
                ring = transform.map(overlays.surround(placed, sheet, 1.2))
                painter.strokePath(ring, QPen(QColor(LIGHT.lit), max(3, square.width() / 70)))
        if seat.wait:
            painter.fillPath(shape, _FROST)
            for placed in self.face(seat.card):
                if placed.symbol == seat.wrong:
                    overlays.paint_cross(painter, self._centre(number, placed), square.width() / 18)
        elif seat.keys_shown and (keys := self.keys_of(number)):
            font = scaled_font(self.font(), max(0.85, min(1.3, square.width() / 450)), bold=True)
            for symbol, place in key_places(self.face(seat.card), sheet).items():
                overlays.paint_key(painter, transform.map(place), keys[symbol], seat.key_color, font)
        elif seat.keys_shown and seat.number:
            corner = QRectF(square).topLeft() + QPointF(0.08, 0.22) * square.width()
            overlays.paint_key(painter, corner, seat.number, seat.key_color, self._tag_font())
        if seat.card.caption and (seat.card.symbols or seat.color):
            self._paint_tag(painter, seat, shape.boundingRect())

    def _paint_tag(self, painter: QPainter, seat: LaidCard, card: QRectF) -> None:
        """On the side of the card that faces away from the others. A name comes before a standing, for the room."""
        font = self._tag_font()
        outward = 0.25 * overlays.tag_height(font)
        y = card.top() - outward if card.center().y() < self.height() / 2 - _RIM else card.bottom() + outward
        standing = tr("wait {seconds}", seconds=seat.wait) if seat.wait else seat.standing
        name, short = seat.card.caption, seat.short_caption or seat.card.caption
        figure = "".join(filter(str.isdigit, standing))
        texts = [" · ".join(filter(None, parts)) for parts in ((name, standing), (short, standing), (short, figure))]
        color = LIGHT.error if seat.wait else seat.color or LIGHT.muted
        overlays.paint_tag(painter, QPointF(card.center().x(), y), texts, color, font, card.width() + 2 * _RIM)


def _seating(shown: Sequence[LaidCard]) -> tuple[object, ...]:
    """What decides where the cards lie."""
    return [bool(seat.color) for seat in shown], _any_tag(shown)


def _any_tag(shown: Sequence[LaidCard]) -> bool:
    return any(seat.card.caption for seat in shown)


def _on_screen(event: QTouchEvent | QMouseEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen
