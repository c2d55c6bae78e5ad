"""A puzzle's photo: in the place of its table, and while its cards are checked."""

from collections.abc import Collection, Iterable
from math import dist

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPolygonF, QTransform

from setgui.set.boards.picture.reading import PicturePreview, PictureReading, outline_at
from setgui.set.card import Card
from setgui.ui.kit.picture_view import CHOSEN, UNSURE, Mark, MarkedPicture, PictureView, paint_outline
from setgui.ui.set.cards.drawing import card_size, draw_card, paint_tags
from setgui.ui.set.puzzle_table import PuzzleTable
from setgui.wording import listed

_SET_SHADE = QColor(0, 0, 0, 150)
_HINT_SHADE = QColor(0, 0, 0, 70)  # the other cards still have to be searched


class TablePicture(PictureView):
    """The selection, the marks and the keys are those of `table`."""

    def __init__(self, table: PuzzleTable, reading: PictureReading) -> None:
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


class ReviewPicture(MarkedPicture):
    def __init__(self, reading: PictureReading) -> None:
        super().__init__("Picture of the board", lambda point: outline_at(self._reading, point))
        self._reading = reading
        self.set_image(image_of(reading.preview))

    def set_reading(self, reading: PictureReading) -> None:
        if reading.preview is not self._reading.preview:
            self.set_image(image_of(reading.preview))
        self._reading = reading
        found = enumerate(reading.found)
        self.show_marks([Mark(each.outline, str(place + 1), bool(concern(reading, place))) for place, each in found])

    def paint_marks(self, painter: QPainter) -> None:
        paint_replacements(painter, self, self._reading)
        super().paint_marks(painter)


def image_of(preview: PicturePreview) -> QImage:
    return QImage(preview.rgb, preview.width, preview.height, 3 * preview.width, QImage.Format.Format_RGB888).copy()


def concern(reading: PictureReading, place: int) -> str:
    """Why this card needs a look, or nothing."""
    found = reading.found[place]
    twins = [other + 1 for other, card in enumerate(reading.cards) if card == found.card and other != place]
    return f"The same as card {listed(twins)}." if twins else found.doubt


def paint_replacements(painter: QPainter, view: PictureView, reading: PictureReading) -> None:
    """Draw each card that came after the picture was taken over the one that lay there."""
    for found in reading.found:
        if found.replaced:
            _paint_over(painter, view.polygon(found.outline), found.card)


def _paint_over(painter: QPainter, place: QPolygonF, card: Card) -> None:
    corners = [(point.x(), point.y()) for point in place.toList()]
    if sum((ax * by - bx * ay) for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True)) < 0:
        corners.reverse()  # or the card would be mirrored
    if dist(*corners[:2]) < dist(*corners[1:3]):
        corners = corners[1:] + corners[:1]  # a long side first
    rect = QRect(QPoint(), card_size(max(8, round(dist(*corners[1:3])))))
    source = QPolygonF(QPolygonF(QRectF(rect)).mid(0, 4))
    to_place = QTransform()
    if QTransform.quadToQuad(source, QPolygonF([QPointF(*corner) for corner in corners]), to_place):
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(to_place, combine=True)
        draw_card(painter, rect, card)
        painter.restore()
