"""Keyboard shortcuts. They are written once, as on Windows and Linux, and become each system's own here.

On macOS Qt takes Ctrl to mean Command, and Meta to mean Control.
"""

import sys
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

Keys = str | QKeySequence.StandardKey

MACOS = sys.platform == "darwin"
REDO_KEYS: tuple[Keys, ...] = (QKeySequence.StandardKey.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
# How far each arrow key moves across and down.
ARROW_STEPS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}

# The keys that macOS takes for itself or that its keyboards lack, and those that stand in for them.
_ON_MACOS: dict[Keys, tuple[str, ...]] = {
    "Ctrl+Tab": ("Meta+Tab",),
    "Ctrl+Shift+Tab": ("Meta+Shift+Tab",),
    "Ctrl+Space": ("Shift+Space",),
    "Ctrl+H": ("Ctrl+Shift+H",),
    "Ctrl+M": ("Ctrl+Shift+M",),
    "Delete": ("Backspace", "Delete"),
    QKeySequence.StandardKey.Delete: ("Backspace", "Delete"),
    "F1": ("Ctrl+?", "F1"),
    "F3": ("Ctrl+Shift+P", "F3"),
    "F11": ("Ctrl+Meta+F",),
}


def key_sequences(*keys: Keys) -> list[QKeySequence]:
    """This system's keys for these, in order and each once: Qt ignores a shortcut that is bound twice."""
    found: list[QKeySequence] = []
    for key in keys:
        for own in _own_keys(key):
            sequences = [QKeySequence(own)] if isinstance(own, str) else QKeySequence.keyBindings(own)
            found += [sequence for sequence in sequences if sequence not in found]
    return found


def key_text(key: Keys) -> str:
    """What to call a shortcut in a label or a tooltip, such as Ctrl+G or ⌘G. An access key is written `Alt+T`."""
    if MACOS and isinstance(key, str) and key[:-1] == "Alt+":
        key = f"Meta+{key[-1]}"
    sequences = key_sequences(key)
    return sequences[0].toString(QKeySequence.SequenceFormat.NativeText) if sequences else ""


def add_shortcut(widget: QWidget, pressed: Callable[[], object], *keys: Keys, needs_focus: bool = False) -> QShortcut:
    """Keys that work anywhere in the widget's window or, with `needs_focus`, only while it has the focus."""
    shortcut = QShortcut(widget)
    shortcut.setKeys(key_sequences(*keys))
    if needs_focus:
        shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
    shortcut.activated.connect(pressed)
    return shortcut


def _own_keys(key: Keys) -> tuple[Keys, ...]:
    return _ON_MACOS.get(key, (key,)) if MACOS else (key,)
