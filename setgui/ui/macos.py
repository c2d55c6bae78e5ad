"""What macOS needs that other systems give: access keys, Tab to every control, and files from the Dock."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from string import ascii_uppercase

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QTabBar, QWidget

from setgui.ui.kit.keys import add_shortcut

_HAS_ACCESS_KEYS = "hasAccessKeys"


class MacApplication(QApplication):
    """Files dropped on the Dock or sent by Open With come to it as events, perhaps before there is a window."""

    def __init__(self, arguments: list[str]) -> None:
        self._paths: list[Path] = []
        self._open_files: Callable[[Sequence[Path]], None] | None = None
        super().__init__(arguments)
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.focusChanged.connect(self._focus_changed)

    def open_files_with(self, open_files: Callable[[Sequence[Path]], None]) -> None:
        self._open_files = open_files
        self._open_waiting()

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent) or not event.file():
            return super().event(event)
        self._paths.append(Path(event.file()))
        QTimer.singleShot(0, self, self._open_waiting)  # each file has its own event, and one drop opens as a whole
        return True

    def _open_waiting(self) -> None:
        if self._open_files and self._paths:
            paths, self._paths = self._paths, []
            self._open_files(paths)

    def _focus_changed(self, left: QWidget | None, focused: QWidget | None) -> None:
        if focused:
            add_access_keys(focused.window())


def add_access_keys(window: QWidget) -> None:
    """Make Control and a letter do what Alt and that letter does elsewhere. Option is left to type accents."""
    if window.property(_HAS_ACCESS_KEYS):
        return
    window.setProperty(_HAS_ACCESS_KEYS, True)
    for letter in ascii_uppercase:
        add_shortcut(window, partial(_press, window, letter), f"Meta+{letter}")


def _press(window: QWidget, letter: str) -> None:
    def is_marked(text: str) -> bool:
        return f"&{letter}" in text.replace("&&", "").upper()

    for widget in window.findChildren(QWidget):
        if widget.window() is not window or not widget.isVisible() or not widget.isEnabled():
            continue
        if isinstance(widget, QAbstractButton) and is_marked(widget.text()):
            widget.click()
            return
        if isinstance(widget, QLabel) and (buddy := widget.buddy()) and is_marked(widget.text()):
            buddy.setFocus(Qt.FocusReason.ShortcutFocusReason)
            return
        if isinstance(widget, QTabBar):
            for tab in range(widget.count()):
                if widget.isTabEnabled(tab) and is_marked(widget.tabText(tab)):
                    widget.setCurrentIndex(tab)
                    return
