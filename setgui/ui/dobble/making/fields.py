"""Lines of text whose contents are stored, and so undone with the deck and not by themselves."""

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

_PAUSE_MS = 300


class StoredLine(QLineEdit):
    """Enter stays here, and does not press the dialog's default button."""

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder)
        self.setAccessibleName(name)
        self.setAcceptDrops(False)  # a dropped file is for the dialog to read, not a name to insert

    def event(self, event: QEvent) -> bool:
        keys = QKeySequence.StandardKey
        is_history_key = isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo))
        if is_history_key and event.type() == QEvent.Type.ShortcutOverride:
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()


class PausingLine(StoredLine):
    """Says that it was `edited` when the typing pauses or ends. What is stored may differ from what was typed, by a
    space or by being refused, so the stored text is shown only once the user has left the line.
    """

    edited = Signal(str)

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self._stored = ""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._tell)
        self.textEdited.connect(lambda: self._pause.start())
        self.editingFinished.connect(self.finish)

    def show_stored(self, text: str) -> None:
        self._stored = text
        if not self.isModified() and text != self.text():
            self.setText(text)

    def finish(self) -> None:
        """Hand over what was typed, and show what is stored."""
        if self._pause.isActive():
            self._pause.stop()
            self._tell()
        self.setModified(False)
        self.show_stored(self._stored)

    def _tell(self) -> None:
        self.edited.emit(self.text())
