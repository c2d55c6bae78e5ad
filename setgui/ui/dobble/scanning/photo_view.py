"""A photo with its round cards outlined."""

from math import cos, radians, sin, tau
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QWheelEvent

from setgui.dobble.scanning.doubts import Review
from setgui.dobble.scanning.scan import CardPlace, Outline, Photo
from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture
from setgui.ui.kit.marked_picture import Mark, MarkedPicture
from setgui.ui.kit.picture_view import CHOSEN, Point, paint_outline

_CORNERS = 64  # of the polygon that stands for an ellipse
_GROWTH = 1.1


def image_of(picture: StoredPicture) -> QImage:
    """Empty if the workspace has lost it."""
    try:
        return QImage.fromData(picture.data)
    except UserError:
        return QImage()


class PhotoView(MarkedPicture):
    """While a missed card is being placed, the wheel and the plus and minus keys change its size."""

    def __init__(self) -> None:
        super().__init__("Photo", lambda point: _points(self.outline_at(point)))
        self._picture: StoredPicture | None = None
        self._radius = 1.0
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_photo(self, review: Review, place: int) -> None:
        photo, marks = review.scan.photos[place], []
        if photo.picture != self._picture:
            self._picture, self._radius = photo.picture, _usual_radius(photo)
            self.stop_placing()
            self.set_image(image_of(photo.picture))
        for card, seen in enumerate(photo.cards):
            number = review.numbers.get(CardPlace(place, card))
            marks.append(Mark(_points(seen.outline), str(number or "×"), number in review.doubts, number is None))
        self.show_marks(marks)

    def outline_at(self, point: Point) -> Outline:
        return Outline(*point, self._radius, self._radius)

    def paint_marks(self, painter: QPainter) -> None:
        if self.hasFocus():
            width, height = self.image.width(), self.image.height()
            paint_outline(painter, self.polygon([(0, 0), (width, 0), (width, height), (0, height)]), CHOSEN, 1)
        super().paint_marks(painter)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._grow(event.angleDelta().y() / 120)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.spot and event.text() in ("+", "=", "-"):
            self._grow(-1 if event.text() == "-" else 1)
        else:
            super().keyPressEvent(event)

    def _grow(self, steps: float) -> None:
        if self.spot:
            shortest = min(self.image.width(), self.image.height())
            self._radius = min(max(self._radius * _GROWTH**steps, 20), 0.7 * shortest)
            self.update()


def _usual_radius(photo: Photo) -> float:
    radii = [(card.outline.first + card.outline.second) / 2 for card in photo.cards]
    return median(radii) if radii else min(photo.width, photo.height) / 5


def _points(outline: Outline) -> list[Point]:
    turn = complex(cos(radians(outline.degrees)), sin(radians(outline.degrees)))
    angles = (tau * corner / _CORNERS for corner in range(_CORNERS))
    offsets = (turn * complex(outline.first * cos(angle), outline.second * sin(angle)) for angle in angles)
    return [(outline.x + offset.real, outline.y + offset.imag) for offset in offsets]
