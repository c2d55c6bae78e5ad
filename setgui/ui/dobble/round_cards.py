"""Cards drawn round, as they would be printed."""

from collections.abc import Collection, Sequence
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from setgui.dobble.deck import Card
from setgui.paint.dobble.faces import Face
from setgui.paint.lettering import print_font
from setgui.ui.dobble.document import Document
from setgui.ui.dobble.making.gallery import paint_card
from setgui.ui.kit.theme import theme
from setgui.ui.kit.worker import Worker

_MOST_CARDS = 60
_MOST_SYMBOLS = 18  # on one card; more cannot be read at this size
_GAP = 16


def can_draw(cards: Sequence[Card]) -> bool:
    return 0 < len(cards) <= _MOST_CARDS and max(map(len, cards)) <= _MOST_SYMBOLS


class RoundCards(QWidget):
    """With a `diameter`, cards flow into as many rows as they need. Without, they share the room that there is."""

    def __init__(self, document: Document, diameter: int = 0) -> None:
        super().__init__()
        print_font()  # loaded here, before any thread wants it
        self._document, self._diameter = document, diameter
        self.cards: Sequence[Card] = ()
        self.faces: Sequence[Face] = ()
        self.marked: Collection[str] = ()
        self._captions: Sequence[str] = ()
        self._worker = Worker(self)
        policy = QSizePolicy(
            QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred if diameter else QSizePolicy.Policy.Expanding
        )
        policy.setHeightForWidth(bool(diameter))
        self.setSizePolicy(policy)

    def show_cards(self, cards: Sequence[Card], captions: Sequence[str] = (), marked: Collection[str] = ()) -> None:
        if cards != self.cards:
            self.faces = ()
        self.cards, self._captions, self.marked = cards, captions, marked
        self.setAccessibleName("; ".join(map(", ".join, cards)))
        self._worker.cancel()
        if cards:
            artist = self._document.artist
            self._worker.start("Drawing", lambda progress: artist.faces(cards, progress), self._take, self.setToolTip)
        self.updateGeometry()
        self.update()

    def _take(self, faces: Sequence[Face]) -> None:
        self.faces = faces
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._diameter, self._diameter)

    def heightForWidth(self, width: int) -> int:
        columns, side = self._grid(width, 0)
        return max(0, ceil(len(self.cards) / columns) * (side + _GAP) - _GAP)

    def _grid(self, width: int, height: int) -> tuple[int, int]:
        """The number of columns, and a card's diameter."""
        count = max(1, len(self.cards))
        if self._diameter:
            side = self._diameter if count <= 3 else self._diameter * 4 // 5
            return max(1, min(count, (width + _GAP) // (side + _GAP))), side

        def side_in(columns: int) -> int:
            rows = ceil(count / columns)
            return min(380, (width + _GAP) // columns - _GAP, (height + _GAP) // rows - _GAP - self._caption_height)

        columns = max(range(1, count + 1), key=side_in)
        return columns, side_in(columns)

    @property
    def _caption_height(self) -> int:
        return self.fontMetrics().height() + 4 if self._captions else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme().colors
        columns, side = self._grid(self.width(), self.height())
        across = min(side * 1.35, (self.width() + _GAP) / columns)
        down = side + _GAP + self._caption_height
        left = (self.width() - across * (columns - 1) - side) / 2
        top = max(0, (self.height() + _GAP - down * ceil(len(self.cards) / columns)) / 2)
        with QPainter(self) as painter:
            for place in range(len(self.cards)):
                area = QRectF(left + place % columns * across, top + place // columns * down, side, side)
                if self._captions:
                    painter.setPen(QColor(colors.muted))
                    below = QRectF(area.left(), area.bottom() + 4, side, self._caption_height)
                    painter.drawText(below, Qt.AlignmentFlag.AlignHCenter, self._captions[place])
                if not area.intersects(event.rect().toRectF()):
                    continue
                paint_card(painter, area.adjusted(1, 1, -1, -1), self.faces[place] if self.faces else (), self.marked)
