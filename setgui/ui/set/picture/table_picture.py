"""A puzzle's picture in the place of its table. Cards can be selected on it, and hints show on it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from setgui.set.boards.picture.reading import Reading
from setgui.ui.set.board.puzzle_table import Table
from setgui.ui.set.board.tags import paint_tags
from setgui.ui.set.picture.marks import CHOSEN, UNSURE
from setgui.ui.set.picture.view import PictureView, paint_outline


class TablePicture(PictureView):
    """The selection, the marks and the keys are those of `table`."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._keys_in_use = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addActions(table.actions())
        table.selection_changed.connect(self.update)

    def paint_marks(self, painter: QPainter, reading: Reading) -> None:
        table = self._table
        for found in reading.found:
            polygon = self.polygon(found.outline)
            if found.card in table.selected:
                paint_outline(painter, polygon, CHOSEN, 4)
            elif found.card in table.hinted:
                paint_outline(painter, polygon, UNSURE, 4)
            if self._keys_in_use and self.hasFocus() and found.card == table.current:
                paint_outline(painter, polygon, "#1c2230", 1.5, dashed=True)
            paint_tags(painter, polygon.boundingRect(), found.card, table.hinted, table.new)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._keys_in_use = False
        place = self.place_under(event)
        card = self.reading.cards[place] if self.reading and place is not None else None
        if card is None or card not in self._table.cards:
            self._table.clearSelection()
        elif event.button() == Qt.MouseButton.LeftButton or card not in self._table.selected:
            self._table.make_current(card)
            self._table.picked.emit(card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._keys_in_use = True
        self._table.keyPressEvent(event)
        self.update()
