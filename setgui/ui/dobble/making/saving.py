"""Saving a deck whose pictures may take a while to copy."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from setgui.dobble.deck import Deck
from setgui.dobble.making.saving import Pictures, save_deck
from setgui.errors import CancelledError, UserError
from setgui.ui.kit.widgets import column, label
from setgui.ui.kit.worker import BusyBar, Worker
from setgui.wording import excerpt


def save_and_wait(parent: QWidget, deck: Deck, pictures: Pictures, path: Path) -> Pictures:
    """As `save_deck`, behind a box with progress and Cancel."""
    if not pictures:
        return save_deck(deck, pictures, path)
    box = QDialog(parent)
    box.setWindowTitle("Save the deck")
    box.setMinimumWidth(380)
    worker = Worker(box)
    box.setLayout(column(label(f"Saving {excerpt(path.name)} and its pictures"), BusyBar(worker), margin=16))
    copies: list[Pictures] = []
    faults: list[str] = []
    worker.stopped.connect(box.reject)
    worker.start("Saving", lambda progress: save_deck(deck, pictures, path, progress), copies.append, faults.append)
    box.exec()
    worker.cancel()
    box.deleteLater()
    if not copies:
        raise UserError(faults[0]) if faults else CancelledError()
    return copies[0]
