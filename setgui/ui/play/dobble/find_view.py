"""A find in a review of Dobble: its two cards, and its symbol in the list."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from setgui.paint.dobble.screen import symbol_image
from setgui.paint.dobble.symbol_art import Words
from setgui.play.dobble.position import DobbleGame, DobblePosition
from setgui.play.players import people
from setgui.play.position import Claim, Find
from setgui.ui.dobble.card_view import CardView
from setgui.ui.kit.theme import theme
from setgui.ui.kit.widgets import column
from setgui.ui.play.dobble.card_faces import artist_of, game_card
from setgui.ui.play.views import FindView


class DobbleFindView(FindView):
    def __init__(self) -> None:
        super().__init__()
        self.cards = CardView("The two cards")
        self.setLayout(column(self.cards))

    def show_find(self, game: DobbleGame, find: Find | None, position: DobblePosition | None) -> str:
        deck, player = game.position.deck, find.player if find else people(game.players)[0]
        if position is None or position.finished:
            self.cards.show_cards(artist_of(deck), [])
            return "This record does not hold the cards"
        symbol = position.match(player)
        center = game_card(game, position.center[-1], center=True)._replace(caption="Center")
        own = game_card(game, position.hands[player][-1], center=False)._replace(caption=game.players[player].title)
        self.cards.show_cards(artist_of(deck), [card._replace(marked=frozenset([symbol])) for card in (center, own)])
        return f"The match was “{deck.full_name(symbol)}”"


def paint_symbol(painter: QPainter, rect: QRect, game: DobbleGame, claim: Claim) -> None:
    """The symbol's picture, if it has one, and its name."""
    deck, device = game.position.deck, painter.device()
    art, name = artist_of(deck).art(claim), QRect(rect)
    if not isinstance(art, Words):
        side = rect.height()
        painter.drawImage(
            QRectF(rect.x(), rect.y(), side, side), symbol_image(art, round(side * device.devicePixelRatioF()))
        )
        name.setLeft(rect.left() + side + 8)
    text = painter.fontMetrics().elidedText(deck.full_name(claim), Qt.TextElideMode.ElideRight, name.width())
    painter.setPen(QColor(theme().colors.text))
    painter.drawText(name, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter, text)
