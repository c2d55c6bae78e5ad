"""A photo behind a mask that stays in the middle. The user moves and zooms the photo."""

from dataclasses import replace
from math import ceil, log

from PIL.Image import Image
from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QSlider, QWidget

from setgui.dobble.making.symbols import MOST_ZOOM, Crop
from setgui.language import tr
from setgui.paint.document import SMOOTH
from setgui.ui.kit.keys import ARROW_STEPS
from setgui.ui.kit.theme import theme

_MASK_SHARE = 0.72  # of the view's shorter side
_ZOOM_STEP = 1.15
_KEY_STEP = 0.06  # of the mask's side
_FACE_ZOOM = 2.2
_NEAR_THE_CLICK = 20  # pixels
_SLIDER_STEPS = 100
_SHOWN_PIXELS = 2048  # a side


class CropView(QWidget):
    """The first click on a whole photo also zooms: as far as the user last chose to, and at first to `click_zoom`."""

    moved = Signal()  # by the user
    shown = Signal()  # whenever the crop changes

    def __init__(self, click_zoom: float = _FACE_ZOOM) -> None:
        super().__init__()
        self._click_zoom, self._is_untouched = click_zoom, False
        self.crop: Crop | None = None
        self._image = QImage()
        self._aim: tuple[float, float] | None = None  # the point last clicked, which the mask nears as it gets room
        self._pressed_at = self._dragged_to = QPointF()
        self.setAccessibleName(tr("The photo. Arrow keys move the mask, and plus and minus zoom"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 200)

    def show_photo(self, image: QImage, crop: Crop | None) -> None:
        if not (crop and self.crop and crop.photo == self.crop.photo):
            self._aim, self._is_untouched = None, bool(crop and crop.zoom == 1)
        self._image = image
        self.crop = crop.within(image.width(), image.height()) if crop else None
        self.update()
        self.shown.emit()

    def zoom_to(self, zoom: float) -> None:
        if self.crop:
            x, y = self._aim or (self.crop.x, self.crop.y)
            self._move_to(replace(self.crop, x=x, y=y, zoom=zoom))
            self._click_zoom, self._is_untouched = self.crop.zoom, False

    def set_round(self, is_round: bool) -> None:
        if self.crop:
            self._move_to(replace(self.crop, round=is_round))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor("#15181e"))
            if not self.crop:
                return
            painter.setRenderHints(SMOOTH)
            photo, mask, outside = self._photo_rect(self.crop), QPainterPath(), QPainterPath()
            painter.fillRect(photo, QColor("white"))
            painter.drawImage(photo, self._image)
            if self.crop.round:
                mask.addEllipse(self._mask_rect())
            else:
                mask.addRect(self._mask_rect())
            outside.addRect(QRectF(self.rect()))
            outside.addPath(mask)
            painter.fillPath(outside, QColor(21, 24, 30, 150))
            painter.strokePath(mask, QPen(QColor(theme().colors.accent if self.hasFocus() else "white"), 2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = self._dragged_to = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._is_drag(event):
            self._pan(self._dragged_to - event.position())
            self._dragged_to = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._is_drag(event):
            self._pan(event.position() - self._mask_rect().center(), is_click=True)
            if self._is_untouched:
                self.zoom_to(self._click_zoom)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """What is under the pointer stays there. But a click has just moved what was there to the middle."""
        if not (crop := self.crop):
            return
        zoom = min(max(crop.zoom * _ZOOM_STEP ** (event.angleDelta().y() / 120), 1), MOST_ZOOM)
        if self._aim and (event.position() - self._pressed_at).manhattanLength() < _NEAR_THE_CLICK:
            self.zoom_to(zoom)
            return
        photo, by = self._photo_rect(crop), (event.position() - self._mask_rect().center()) * (1 - crop.zoom / zoom)
        self._aim = crop.x + by.x() / photo.width(), crop.y + by.y() / photo.height()
        self.zoom_to(zoom)
        self._aim = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if direction := ARROW_STEPS.get(Qt.Key(event.key())):
            self._pan(QPointF(*direction) * _KEY_STEP * self._mask_rect().width())
        elif self.crop and event.key() in (Qt.Key.Key_Plus, Qt.Key.Key_Equal):
            self.zoom_to(self.crop.zoom * _ZOOM_STEP)
        elif self.crop and event.key() == Qt.Key.Key_Minus:
            self.zoom_to(self.crop.zoom / _ZOOM_STEP)
        else:
            super().keyPressEvent(event)

    def _is_drag(self, event: QMouseEvent) -> bool:
        has_left = (event.position() - self._pressed_at).manhattanLength() >= QApplication.startDragDistance() / 2
        return has_left or self._dragged_to != self._pressed_at

    def _pan(self, by: QPointF, *, is_click: bool = False) -> None:
        """Move the mask over the photo, by this many pixels of the screen."""
        if crop := self.crop:
            photo = self._photo_rect(crop)
            x, y = crop.x + by.x() / photo.width(), crop.y + by.y() / photo.height()
            self._aim = (x, y) if is_click else None
            self._move_to(replace(crop, x=x, y=y))

    def _move_to(self, crop: Crop) -> None:
        self.show_photo(self._image, crop)
        self.moved.emit()

    def _mask_rect(self) -> QRectF:
        side = _MASK_SHARE * min(self.width(), self.height())
        return QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)

    def _photo_rect(self, crop: Crop) -> QRectF:
        mask, width, height = self._mask_rect(), self._image.width(), self._image.height()
        left, top, side = crop.square(width, height)
        scale = mask.width() / side
        return QRectF(mask.left() - left * scale, mask.top() - top * scale, width * scale, height * scale)


class ZoomSlider(QSlider):
    def __init__(self, view: CropView) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._view = view
        self.setMaximum(_SLIDER_STEPS)
        self._follow()
        self.valueChanged.connect(lambda value: view.zoom_to(MOST_ZOOM ** (value / _SLIDER_STEPS)))
        view.shown.connect(self._follow)

    def _follow(self) -> None:
        if crop := self._view.crop:
            with QSignalBlocker(self):
                self.setValue(round(_SLIDER_STEPS * log(crop.zoom, MOST_ZOOM)))


def shown_image(pixels: Image) -> QImage:
    """A copy of a photo that is small enough to paint quickly."""
    shown = pixels.reduce(ceil(max(pixels.size) / _SHOWN_PIXELS)).convert("RGBA")
    data = shown.tobytes()
    image = QImage(data, shown.width, shown.height, QImage.Format.Format_RGBA8888)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
