"""How the cards of a game look: their artist, their faces, and how far each is turned."""

from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

from PySide6.QtGui import QGuiApplication

from setgui.paint.dobble.faces import CardArtist
from setgui.paint.lettering import print_font
from setgui.play.dobble.game_deck import GameDeck
from setgui.play.dobble.position import DobbleGame
from setgui.ui.dobble.card_view import ShownCard

_STEPS = {"round": 1, "square": 90, "hexagon": 60}  # degrees by which a card can turn and still lie the same
_MOST_TURN_OF_WORDS = 25
_MOST_PIXELS = 500  # a side of a picture: half of what is stored, which a JPEG decodes to quickly


@lru_cache(maxsize=1)
def artist_of(deck: GameDeck) -> CardArtist:
    """One for the game, its review and the next game, so that pictures are decoded once."""
    print_font()  # loaded here, before any thread wants it
    screen = QGuiApplication.primaryScreen()
    longest = round(0.3 * screen.size().height() * screen.devicePixelRatio())
    return CardArtist.for_deck(deck.as_stored, min(longest, _MOST_PIXELS))


def game_card(game: DobbleGame, place: int, *, center: bool) -> ShownCard:
    """A card keeps its turn for the whole game. The center shows the twins."""
    deck = game.position.deck
    turns = _turns(deck)
    turn = turns[crc32(f"{game.seed} {place}".encode()) % len(turns)]
    return ShownCard(deck.cards[place], twins=center and bool(deck.twins), turn=turn)


@lru_cache(maxsize=1)
def _turns(deck: GameDeck) -> Sequence[int]:
    """Everyone sees a screen from the same side, so words are never turned upside down."""
    most = 0 if deck.lettering.upright else _MOST_TURN_OF_WORDS if deck.has_words else 180
    return [turn for turn in range(-most, most + 1) if turn % _STEPS[deck.shape] == 0]
