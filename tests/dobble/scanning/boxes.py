"""Boxes of our own cards to photograph, and whether one was read rightly."""

from collections import Counter
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from setgui.dobble.making.build import make_deck
from setgui.dobble.making.paper import Sheet
from setgui.dobble.making.symbols import Supply, Symbol
from setgui.dobble.scanning.read import scan_photos
from setgui.dobble.stored_deck import StoredDeck
from setgui.paint.dobble.faces import CardArtist, paint_face
from setgui.paint.document import SMOOTH
from setgui.progress import Progress
from tests.dobble.scanning.tables import Scene, jpeg, photo
from tests.pictures import pixels

SMALL = Scene(across=200)
FACES = tuple("😀😁😂😃😄😅😆😉😊😋😌😍😎")
WORDS = ("cat", "hat", "bat", "house", "mouse", "horse", "ice cream", "tree", "three", "sun", "son", "I", "butterfly")


class Box:
    """`cards` are the symbols on each card, and `faces` their pixels."""

    def __init__(self, per_card, names=(), side=400, shape="round"):
        made = make_deck(per_card, 1, [Supply(tuple(map(Symbol, names)))] if names else ())
        self.cards, self._side = made.deck.cards, side
        self._sheet = Sheet(shape=shape, outline=False)
        self._artist = CardArtist(StoredDeck(cards=self.cards, pictures=made.pictures, sheet=self._sheet))
        self.faces = self.drawn(self.cards)

    def drawn(self, cards):
        images = []
        for face in self._artist.faces(cards, Progress()):
            image = QImage(self._side, self._side, QImage.Format.Format_RGB32)
            image.fill(Qt.GlobalColor.white)
            with QPainter(image) as painter:
                painter.setRenderHints(SMOOTH)
                painter.translate(self._side / 2, self._side / 2)
                painter.scale(*[self._side / max(self._sheet.extent())] * 2)
                paint_face(painter, face, self._sheet)
            images.append(pixels(image))
        return images

    def photo(self, places, scene=SMALL, seed=0):
        """The bytes of a JPEG file."""
        return jpeg(photo([self.faces[place] for place in places], scene, seed))


box = cache(Box)


@cache
def scanned_box():
    """Eleven of a box's 13 cards, read from two photos that both show the sixth."""
    photos = [box(4).photo(range(6)), box(4).photo(range(5, 11), seed=1)]
    return scan_photos(photos, StoredDeck(name="box"), Progress()).deck


def pattern(cards):
    """Which cards show each symbol, whatever it is called."""
    symbols = {symbol for card in cards for symbol in card}
    return Counter(frozenset(place for place, card in enumerate(cards) if symbol in card) for symbol in symbols)
