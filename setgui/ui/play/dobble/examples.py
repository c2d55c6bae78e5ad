"""The picture of a right claim in each of Dobble's games, for the dialog that chooses one."""

from functools import cache

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from setgui.dobble.deck import Card
from setgui.paint.dobble.faces import CardArtist
from setgui.paint.dobble.screen import card_image
from setgui.paint.document import SMOOTH
from setgui.play.dobble.game_deck import built_in_deck
from setgui.play.dobble.mode import DobbleMode
from setgui.play.dobble.position import dealt_position, symbol_of
from setgui.play.modes import DOBBLE_MODES, TOWER
from setgui.play.players import PLAYER_COLORS
from setgui.progress import Progress
from setgui.ui.dobble.card_view import ShownCard
from setgui.ui.kit.theme import LIGHT, theme
from setgui.ui.play.dobble.overlays import surround

EXAMPLE_WIDTH = 140
_SYMBOLS = 3  # on a card, so that they can be seen at this size


def paint_example(painter: QPainter, room: QRect, mode: DobbleMode) -> None:
    """Two cards in their players' colors with their match ringed, and an arrow if one moves onto the other."""
    is_game = mode.name in DOBBLE_MODES
    seed = list(DOBBLE_MODES).index(mode.name) if is_game else len(DOBBLE_MODES)
    position = dealt_position(mode if is_game else TOWER, built_in_deck(_SYMBOLS), 3, seed)
    claim, pair = next(iter(position.matches(0).items()))
    side = min(room.height(), 0.42 * room.width())
    painter.setRenderHints(SMOOTH)
    for pile, left in zip(pair, (room.left(), room.right() - side), strict=True):
        square, owner = QRectF(left, room.center().y() - side / 2, side, side), position.places[pile]
        pixels = round(side * painter.device().devicePixelRatioF())
        painter.drawImage(square, _image(position.top(pile), symbol_of(claim), pixels))
        painter.setPen(QPen(QColor(PLAYER_COLORS[owner] if is_game and owner is not None else theme().colors.faded), 2))
        painter.drawEllipse(square)
    after = position.after(claim, 0)
    for towards, (source, target) in ((1, pair), (-1, pair[::-1])):
        if is_game and after.top(target) == position.top(source):
            _paint_arrow(painter, QRectF(room).center(), towards)


def _paint_arrow(painter: QPainter, middle: QPointF, towards: int) -> None:
    painter.setPen(QPen(QColor(theme().colors.text), 2))
    tip = middle + QPointF(7 * towards, 0)
    for across, down in ((14, 0), (5, 5), (5, -5)):
        painter.drawLine(tip, tip - QPointF(across * towards, down))


@cache
def _image(card: Card, match: str, side: int) -> QImage:
    sheet, face = _artist().deck.sheet, ShownCard(card).face(_artist(), Progress())
    image, scale = card_image(face, sheet, side, frozenset()), side / max(sheet.extent())
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(side / 2, side / 2)
        painter.scale(scale, scale)
        ring = next(surround(placed, sheet, 0) for placed in face if placed.symbol == match)
        painter.strokePath(ring, QPen(QColor(LIGHT.good), 3.5))
    return image


@cache
def _artist() -> CardArtist:
    return CardArtist(built_in_deck(_SYMBOLS).as_stored)
