"""Message boxes and file choosers."""

import re
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QListView, QMessageBox, QWidget

from setgui.ui.kit.settings import settings, text_setting
from setgui.ui.kit.widgets import plain_item
from setgui.wording import excerpt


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


def ask(parent: QWidget | None, title: str, text: str, *choices: str, cancel: str = "Cancel") -> int | None:
    """The number of the chosen button, or None for `cancel`. The first is the default."""
    box = _box(parent, QMessageBox.Icon.Question, title, text)
    buttons = [box.addButton(choice, QMessageBox.ButtonRole.AcceptRole) for choice in choices]
    box.setEscapeButton(box.addButton(cancel, QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(buttons[0])
    box.exec()
    chosen = next((place for place, each in enumerate(buttons) if each is box.clickedButton()), None)
    box.deleteLater()
    return chosen


def ask_encoding(parent: QWidget | None, title: str, name: str, samples: Mapping[str, str]) -> str | None:
    """`samples` has a few words of the file `name` in each encoding that it may have."""
    choices = [plain_item(excerpt(words, 24)) for words in samples.values()]
    text = f"{name} does not say which alphabet it is written in. Which of these is in it?"
    choice = ask(parent, title, text, *choices)
    return None if choice is None else list(samples)[choice]


def choose_to_open(parent: QWidget | None, title: str, kinds: str) -> Path | None:
    """`kinds` is a Qt name filter, such as `Decks (*.txt *.csv);;All files (*)`."""
    prepare_file_chooser()
    name, _ = QFileDialog.getOpenFileName(parent, title, text_setting("files/folder"), kinds)
    return _remembered(name)


def choose_several(parent: QWidget | None, title: str, kinds: str) -> list[Path]:
    prepare_file_chooser()
    names, _ = QFileDialog.getOpenFileNames(parent, title, text_setting("files/folder"), kinds)
    return [path for path in map(_remembered, names) if path]


def choose_folder(parent: QWidget | None, title: str) -> Path | None:
    prepare_file_chooser()
    return _remembered(QFileDialog.getExistingDirectory(parent, title, text_setting("files/folder")))


def choose_to_save(parent: QWidget | None, title: str, name: str, kinds: str) -> Path | None:
    """Asks before replacing a file. A name typed without an extension gets that of the chosen kind."""
    suggested = Path(text_setting("files/folder")) / name.translate(dict.fromkeys(map(ord, '/\\:*?"<>|'), "-"))
    prepare_file_chooser()
    chosen, kind = QFileDialog.getSaveFileName(parent, title, str(suggested), kinds)
    path = _remembered(chosen)
    if path and not path.suffix:
        suffix = re.search(r"\*(\.\w+)", kind)
        path = path.with_suffix(suffix[1] if suffix else suggested.suffix)
        if path.exists() and ask(parent, title, f"{path.name} exists. Replace it?", "Replace") is None:
            return None
    return path


def prepare_file_chooser() -> None:
    """Call before a file chooser: Qt's own can keep a folder of a typed path selected, and open that on Enter."""
    QTimer.singleShot(0, _unselect_on_typing)


def _unselect_on_typing() -> None:
    chooser = QApplication.activeModalWidget()
    if isinstance(chooser, QFileDialog):
        line, files = chooser.findChild(QLineEdit, "fileNameEdit"), chooser.findChild(QListView, "listView")
        if line and files:  # the desktop's chooser has neither
            line.textEdited.connect(files.clearSelection)


def _remembered(name: str) -> Path | None:
    if not name:
        return None
    settings().setValue("files/folder", str(Path(name).parent))
    return Path(name)
