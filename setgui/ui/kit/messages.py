"""Message boxes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from setgui.language import tr


def _box(parent: QWidget | None, icon: QMessageBox.Icon, title: str, text: str) -> QMessageBox:
    box = QMessageBox(icon, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return box


def open_once(dialog: QDialog) -> None:
    """Show a modal dialog without waiting for it, and delete it once it has closed."""
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def show_error(parent: QWidget | None, title: str, text: str) -> None:
    """Returns at once; the box stays until it is dismissed."""
    open_once(_box(parent, QMessageBox.Icon.Warning, title, text))


def ask(parent: QWidget | None, title: str, text: str, *choices: str, cancel: str = "") -> int | None:
    """The number of the chosen button, or None for `cancel`. The first is the default."""
    box = _box(parent, QMessageBox.Icon.Question, title, text)
    buttons = [box.addButton(choice, QMessageBox.ButtonRole.AcceptRole) for choice in choices]
    box.setEscapeButton(box.addButton(cancel or tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(buttons[0])
    box.exec()
    chosen = next((place for place, each in enumerate(buttons) if each is box.clickedButton()), None)
    box.deleteLater()
    return chosen
