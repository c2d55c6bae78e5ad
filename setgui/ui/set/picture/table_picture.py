"""A puzzle's picture in the place of its table. Cards can be selected on it, and hints show on it."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath

from setgui.set.boards.picture.reading import PictureReading
from setgui.set.card import Card
from setgui.ui.kit.picture_view import CHOSEN, UNSURE, PictureView, paint_outline
from setgui.ui.set.board.puzzle_table import Table
from setgui.ui.set.cards.tags import paint_tags
from setgui.ui.set.picture.marks import image_of, paint_replacements

_SET_SHADE = QColor(0, 0, 0, 150)
_HINT_SHADE = QColor(0, 0, 0, 70)  # the other cards still have to be searched


class TablePicture(PictureView):
    """The selection, the marks and the keys are those of `table`."""

    def __init__(self, table: Table, reading: PictureReading) -> None:
        super().__init__("Picture of the board")
        self.reading = reading
        self.lit: frozenset[Card] = frozenset()
        self.set_image(image_of(reading.preview))
        self._table = table
        self._keys_in_use = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addActions(table.actions())
        table.selection_changed.connect(self.update)

    def set_reading(self, reading: PictureReading) -> None:
        if reading.preview is not self.reading.preview:
            self.set_image(image_of(reading.preview))
        self.reading = reading
        self.update()

    def light(self, cards: Iterable[Card]) -> None:
        """Make these cards stand out, and dim the rest of the picture."""
        self.lit = frozenset(cards)
        self.update()

    def paint_marks(self, painter: QPainter) -> None:
        table = self._table
        paint_replacements(painter, self, self.reading)
        if lit := self.lit or table.hinted:
            self._shade_all_but(painter, lit, _SET_SHADE if self.lit else _HINT_SHADE)
        for found in self.reading.found:
            polygon = self.polygon(found.outline)
            if found.card in table.selected and not self.lit:
                paint_outline(painter, polygon, CHOSEN, 4)
            elif found.card in lit:
                paint_outline(painter, polygon, UNSURE, 3)
            if self._keys_in_use and self.hasFocus() and found.card == table.current:
                paint_outline(painter, polygon, "#1c2230", 1.5, dashed=True)
            paint_tags(painter, polygon.boundingRect(), found.card, table.hinted, table.new)

    def _shade_all_but(self, painter: QPainter, cards: Collection[Card], shade: QColor) -> None:
        rest = QPainterPath()
        rest.addRect(self.frame())
        for found in self.reading.found:
            if found.card in cards:
                hole = QPainterPath()
                hole.addPolygon(self.polygon(found.outline))
                rest = rest.subtracted(hole)
        painter.fillPath(rest, shade)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._keys_in_use = False
        place = self.place_at(event.position(), (found.outline for found in self.reading.found))
        card = None if place is None else self.reading.cards[place]
        if card is None or card not in self._table.cards:
            self._table.clearSelection()
        elif event.button() == Qt.MouseButton.LeftButton or card not in self._table.selected:
            self._table.make_current(card)
            self._table.picked.emit(card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._keys_in_use = True
        self._table.keyPressEvent(event)
        self.update()
