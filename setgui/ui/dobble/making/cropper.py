"""Cropping and naming a deck's photos, one after another."""

from PIL.Image import Image
from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtGui import QImage, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from setgui.dobble.deck import tidy_symbol
from setgui.dobble.making.cropping import cropped, photo_pixels, sharper_pixels
from setgui.dobble.making.lineup import lineup, photos_of
from setgui.dobble.making.symbol_pictures import photo_file
from setgui.dobble.making.symbols import Crop, Symbol
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture
from setgui.language import tr
from setgui.progress import Progress
from setgui.ui.dobble.making.crop_view import CropView, ZoomSlider, shown_image
from setgui.ui.dobble.making.stored_lines import PausingLine
from setgui.ui.kit.jobs import BusyBar, Jobs
from setgui.ui.kit.keys import add_shortcut, key_text
from setgui.ui.kit.widgets import STRETCH, Banner, button, column, fit_to_screen, label, label_for, row
from setgui.ui.window_state import WindowState
from setgui.workspace import symbol_edits

_PAUSE_MS = 400  # after the last move, before the crop is stored
_SHARP_PIXELS = 180  # a side: 150 to the inch for a symbol of 30 mm


class CropDialog(QDialog):
    """For the `only` symbol, or else for all the photos, starting on the first that is not cropped yet."""

    def __init__(self, state: WindowState, deck: StoredDeck, parent: QWidget, only: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Crop photos"))
        self._state, self._deck = state, deck
        photos = [photo for photo in photos_of(deck) if only in ("", photo.name)]
        self._names = [photo.name for photo in photos]
        whole = [photo.name for photo in photos if not self._stored_crop(photo)]
        self._place = self._names.index(whole[0] if whole else self._names[0])
        self._pixels: Image | None = None
        self._sharpener, self._batch = Jobs(self), Jobs(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._build()
        self._pause.timeout.connect(self._store)
        self.view.moved.connect(self._moved)
        self.round.toggled.connect(self.view.set_round)
        self.name.returnPressed.connect(self._keep)
        state.decks_changed.connect(self._follow)
        state.noticed.connect(self.notice.say)
        add_shortcut(self, lambda: self._turn(+1), "PgDown")
        add_shortcut(self, lambda: self._turn(-1), "PgUp")
        self._show_photo()

    def _build(self) -> None:
        self.view, self.notice = CropView(), Banner()
        self.position, self.softness = label(role="heading"), label(role="warning")
        self.name = PausingLine(tr("Name"), self._rename)
        self.zoom = ZoomSlider(self.view)
        self.round = QCheckBox(tr("&Round"))
        self.round.setChecked(True)
        self.previous_button = button(tr("&Previous"), lambda: self._turn(-1))
        self.previous_button.setToolTip(key_text("PgUp"))
        self.whole_button = button(tr("&Whole photo"), self._keep_whole)
        self.whole_button.setToolTip(tr("Leave this one uncropped, and go on"))
        self.rest_button = button(tr("Crop &all the rest"), self._crop_the_rest)
        self.rest_button.setToolTip(tr("Crop every photo that is still whole, around its middle"))
        self.keep_button = button("", self._keep, "primary")
        self.keep_button.setDefault(True)
        name, zoom = label_for(tr("&Name"), self.name), label_for(tr("&Zoom"), self.zoom)
        hint = label(tr("Click a face and press Enter. You can also drag, scroll to zoom, and type a name."), "muted")
        buttons = row(self.previous_button, self.whole_button, self.rest_button, BusyBar(self._batch), STRETCH)
        buttons.addWidget(self.keep_button)
        buttons.addWidget(button(tr("Close"), self.reject))
        fields = row(name, self.name, zoom, self.zoom, self.round, spacing=10)
        top = row(self.position, STRETCH, self.softness)
        self.setLayout(column(top, self.view, hint, fields, self.notice, buttons, spacing=10, margin=14))
        for widget in (self.position, self.previous_button, self.rest_button):
            widget.setVisible(len(self._names) > 1)
        fit_to_screen(self, 780, 660)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter starts the photo's new name, wherever the focus is."""
        if event.text().isalpha() and not self.name.hasFocus():
            self.name.setFocus()
            self.name.selectAll()
            self.name.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        self._finish_photo()
        self._sharpener.cancel()
        self._batch.cancel()
        super().done(result)

    @property
    def _symbol(self) -> Symbol:
        return lineup(self._deck).named(self._names[self._place])

    @property
    def _is_whole(self) -> bool:
        return self.view.crop is not None and not self._stored_crop(self._symbol)

    def _stored_crop(self, symbol: Symbol) -> Crop | None:
        return self._deck.crops.get(symbol.picture.key) if symbol.picture else None

    def _whole_photos(self) -> list[Symbol]:
        """The deck's photos that are not cropped yet."""
        return [photo for photo in photos_of(self._deck) if not self._stored_crop(photo)]

    def _follow(self) -> None:
        self._deck = self._state.editor.workspace.decks.with_id(self._deck.id) or self._deck

    def _show_photo(self) -> None:
        self.position.setText(tr("Photo {place} of {number}", place=self._place + 1, number=len(self._names)))
        self.keep_button.setText(tr("&Crop and go on") if self._place + 1 < len(self._names) else tr("&Crop and close"))
        self.previous_button.setEnabled(self._place > 0)
        self.name.show_stored(self._names[self._place])
        self.view.setFocus()
        self.notice.say("")
        self._sharpener.cancel()
        try:
            symbol = self._symbol
            if not symbol.picture:
                raise UserError(tr("This symbol no longer has a picture. Go on to the next."))
            crop = self._stored_crop(symbol) or Crop(symbol.picture, round=self.round.isChecked())
            self._show_pixels(_with_image(photo_pixels(crop.photo)), crop)
        except UserError as error:
            self.view.show_photo(QImage(), None)
            self.notice.say(str(error), "error")
            return
        if path := photo_file(crop.photo):
            self._sharpener.start(
                tr("Reading the photo"),
                lambda _: _with_image(sharper_pixels(crop.photo, path)),
                lambda sharper: self._show_pixels(sharper, self.view.crop),
                lambda _: None,  # the stored copy serves
            )

    def _show_pixels(self, photo: tuple[Image, QImage], crop: Crop | None) -> None:
        self._pixels, image = photo
        self.view.show_photo(image, crop)
        self._show_crop()

    def _show_crop(self) -> None:
        if (crop := self.view.crop) and self._pixels:
            with QSignalBlocker(self.round):
                self.round.setChecked(crop.round)
            is_soft = crop.square(*self._pixels.size)[2] < _SHARP_PIXELS
            self.softness.setText(tr("So small a part of the photo will print blurred") if is_soft else "")

    def _moved(self) -> None:
        self._show_crop()
        self._pause.start()

    def _store(self) -> None:
        self._pause.stop()
        if crop := self.view.crop:
            crops = {self._names[self._place]: (crop, cropped(crop, self._pixels))}
            self._state.edit(symbol_edits.crop_pictures, self._deck.name, crops)

    def _rename(self, typed: str) -> bool:
        old, new = self._names[self._place], tidy_symbol(typed)
        if not (new and self._state.edit(symbol_edits.rename, self._deck.name, old, new)):
            return False
        self._names[self._place] = new
        self.name.show_stored(new)
        self.notice.say("")
        return True

    def _finish_photo(self) -> None:
        self.name.finish()
        if self._pause.isActive():
            self._store()

    def _turn(self, step: int) -> None:
        self._finish_photo()
        if 0 <= self._place + step < len(self._names):
            self._place += step
            self._show_photo()

    def _go_on(self) -> None:
        if self._place + 1 < len(self._names):
            self._turn(+1)
        else:
            self.accept()

    def _keep(self) -> None:
        if not self.name.hand_over():
            return
        self.name.finish()
        if self._pause.isActive() or self._is_whole:  # cutting the same crop again could only make it less sharp
            self._store()
        self._go_on()

    def _keep_whole(self) -> None:
        self._pause.stop()
        if crop := self.view.crop:
            self._state.edit(symbol_edits.give_pictures, self._deck.name, {self._names[self._place]: crop.photo})
        self._go_on()

    def _crop_the_rest(self) -> None:
        self._finish_photo()
        whole = self._whole_photos()
        crops = {photo.name: Crop(photo.picture, round=self.round.isChecked()) for photo in whole if photo.picture}

        def work(progress: Progress) -> dict[str, tuple[Crop, StoredPicture]]:
            results = {}
            for done, (name, crop) in enumerate(crops.items()):
                progress.report(tr("Cropping"), done / len(crops))
                results[name] = crop, cropped(crop)
            return results

        def store(results: dict[str, tuple[Crop, StoredPicture]]) -> None:
            still_whole = {photo.name for photo in self._whole_photos()}
            results = {name: result for name, result in results.items() if name in still_whole}
            if self._state.edit(symbol_edits.crop_pictures, self._deck.name, results):
                self.accept()

        self._batch.start(tr("Cropping"), work, store, lambda message: self.notice.say(message, "error"))


def _with_image(pixels: Image) -> tuple[Image, QImage]:
    """The pixels to cut from, and a copy that is small enough to paint quickly."""
    return pixels, shown_image(pixels)
