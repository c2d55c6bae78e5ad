"""A Set board's picture under review."""

from PySide6.QtGui import QPainter

from setgui.set.boards.picture.reading import PictureReading, outline_at
from setgui.ui.kit.picture_view import Mark, MarkedPicture
from setgui.ui.set.picture.marks import concern, image_of, paint_replacements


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
