"""Lines of text whose contents are stored, and so undone with the deck and not by themselves."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from setgui.ui.kit.keys import ENTER_KEYS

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
        if event.key() in ENTER_KEYS:
            event.accept()


class PausingLine(StoredLine):
    """Calls `store` with its text when the typing pauses or ends. `store` says whether the text was taken.

    A refused text stays in the line to be mended. If the user leaves it there, what the line held before comes back,
    and not the half of a word that was stored at the last pause.
    """

    def __init__(self, name: str, store: Callable[[str], bool], placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self._store = store
        self._stored = self._before_typing = ""
        self._is_refused = False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._store_typed)
        self.textEdited.connect(lambda: self._pause.start())
        self.editingFinished.connect(self.finish)

    def show_stored(self, text: str) -> None:
        """Note what is stored. If the user is typing, it shows only once they leave the line, as it may differ."""
        self._stored = text
        if not self.isModified():
            self._before_typing = text
            if text != self.text():
                self.setText(text)

    def hand_over(self) -> bool:
        """Store what was typed without waiting for a pause. False if the user has a refused text to mend."""
        if self._pause.isActive():
            self._store_typed()
        return not (self._is_refused and self.text().strip())

    def finish(self) -> None:
        """Hand over what was typed, and show what is stored."""
        self.hand_over()
        if self._is_refused:
            self._is_refused = False
            if self._stored != self._before_typing:
                self._store(self._before_typing)
        self.setModified(False)
        self.show_stored(self._stored)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS or self.hand_over():
            super().keyPressEvent(event)

    def _store_typed(self) -> None:
        self._pause.stop()
        self._is_refused = not self._store(self.text())
