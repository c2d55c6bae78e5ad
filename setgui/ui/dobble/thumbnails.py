"""Small pictures of symbols, for lists."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractScrollArea

from setgui.paint.dobble.faces import CardArtist
from setgui.paint.dobble.screen import symbol_image
from setgui.ui.kit.image_cache import ImageCache


class Thumbnails(ImageCache):
    """Drawn in the background. The view is painted again as they come."""

    def __init__(self, view: QAbstractScrollArea) -> None:
        super().__init__(view)
        self._view = view
        self.ready.connect(view.viewport().update)

    def paint(self, painter: QPainter, square: QRect, artist: CardArtist, symbol: str) -> None:
        side = round(square.width() * self._view.devicePixelRatioF())
        if pixmap := self.pixmap(symbol, (artist, side), lambda _: symbol_image(artist.art(symbol), side)):
            painter.drawPixmap(square, pixmap)
