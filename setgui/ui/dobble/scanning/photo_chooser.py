"""Says how to take the photos, and takes them by a file chooser, a drop or a paste."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from setgui.ui.kit.drops import accept_as_copy
from setgui.ui.kit.file_choosers import PICTURE_PATTERNS, choose_several
from setgui.ui.kit.keys import add_shortcut
from setgui.ui.kit.widgets import STRETCH, Banner, Panel, button, column, label, row

_STEPS = (
    "Lay about nine cards face up on a plain table, a little apart.",
    "Take the photo from above, with each card whole, in even light and with no flash.",
    "Go on until every card is in a photo. A card in two photos counts once.",
)


class PhotoChooser(QDialog):
    chosen = Signal(object)  # what `photos_in` gave, or paths

    def __init__(self, title: str, photos_in: Callable[[QMimeData], Sequence[object]], parent: QWidget) -> None:
        super().__init__(parent)
        self._photos_in = photos_in
        self.setWindowTitle(title)
        self.setAcceptDrops(True)
        self.notice = Banner()
        self.choose_button = button("&Choose photos…", self._choose, "primary")
        self.choose_button.setDefault(True)
        self.paste_button = button("&Paste", self._paste)
        add_shortcut(self, self._paste, QKeySequence.StandardKey.Paste)
        steps = [row(label(f"{n}.", "muted"), label(step), STRETCH) for n, step in enumerate(_STEPS, 1)]
        how = Panel()
        how.setLayout(column(*steps, margin=14))
        buttons = row(label("Or drop photos here.", "muted"), STRETCH, button("Cancel", self.reject))
        buttons.addLayout(row(self.paste_button, self.choose_button))
        self.setLayout(
            column(label("Photograph the cards", "heading"), how, self.notice, buttons, spacing=12, margin=16)
        )
        self.choose_button.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasImage():
            accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        accept_as_copy(event)
        self._take(event.mimeData(), "Those are not pictures. Drop photos, or a folder of them.")

    def _choose(self) -> None:
        if paths := choose_several(self, "Choose the photos", f"Pictures ({PICTURE_PATTERNS});;All files (*)"):
            self._finish(paths)

    def _paste(self) -> None:
        self._take(QApplication.clipboard().mimeData(), "There is no picture to paste. Copy a photo or its file first.")

    def _take(self, data: QMimeData | None, refusal: str) -> None:
        if data and (photos := self._photos_in(data)):
            self._finish(photos)
        else:
            self.notice.say(refusal)

    def _finish(self, photos: Sequence[object]) -> None:
        self.accept()
        self.chosen.emit(photos)
