"""Cropping the photo on the back of a deck's cards."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from setgui.dobble.making.cropping import cropped, photo_pixels
from setgui.dobble.making.symbols import Crop
from setgui.files.pictures import PRINT_PIXELS
from setgui.files.stored_picture import StoredPicture
from setgui.language import tr
from setgui.ui.dobble.making.crop_view import CropView, ZoomSlider, shown_image
from setgui.ui.kit.widgets import button, column, fit_to_screen, label, label_for, row


class BackCropDialog(QDialog):
    """It starts from `crop`. However it is closed, `store` gets a crop that was changed or confirmed."""

    def __init__(self, parent: QWidget, crop: Crop, store: Callable[[Crop, StoredPicture], None]) -> None:
        self._pixels = photo_pixels(crop.photo)
        super().__init__(parent)
        self.setWindowTitle(tr("Crop the back's picture"))
        self._store = store
        self.view = CropView(click_zoom=1)
        self.view.show_photo(shown_image(self._pixels), crop)
        self._first = self.view.crop
        self.round = QCheckBox(tr("&Round"))
        self.round.setChecked(crop.round)
        self.round.toggled.connect(self.view.set_round)
        self.keep_button = button(tr("&Crop and close"), self.accept, "primary")
        self.keep_button.setDefault(True)
        zoom = ZoomSlider(self.view)
        hint = label(tr("Drag the photo, scroll to zoom, and press Enter."), "muted")
        fields = row(label_for(tr("&Zoom"), zoom), zoom, self.round, self.keep_button, spacing=10)
        self.setLayout(column(self.view, hint, fields, spacing=10, margin=14))
        self.view.setFocus()
        fit_to_screen(self, 680, 600)

    def done(self, result: int) -> None:
        if (crop := self.view.crop) and (result or crop != self._first):
            self._store(crop, cropped(crop, self._pixels, PRINT_PIXELS))
        super().done(result)
