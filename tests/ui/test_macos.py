"""What the app does on macOS, as far as another system can show it."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLabel, QLineEdit, QListWidget, QWidget

from setgui.ui.help.pages import with_own_keys
from setgui.ui.kit import keys
from setgui.ui.kit.widgets import button, column
from setgui.ui.macos import add_access_keys


@pytest.fixture
def macos(monkeypatch, qapp):
    monkeypatch.setattr(keys, "MACOS", True)


def shown(qtbot, *widgets):
    window = QWidget()
    qtbot.addWidget(window)
    window.setLayout(column(*widgets))
    window.show()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    return window


def test_keys_that_the_system_takes_are_replaced(macos):
    assert keys.key_sequences("Ctrl+Tab", "Ctrl+G") == [QKeySequence("Meta+Tab"), QKeySequence("Ctrl+G")]


def test_a_key_given_twice_is_bound_once(macos):
    assert keys.key_sequences("Delete", "Backspace") == [QKeySequence("Backspace"), QKeySequence("Delete")]


def test_backspace_removes(macos, qtbot):
    removed, items = [], QListWidget()
    keys.add_shortcut(items, lambda: removed.append(1), QKeySequence.StandardKey.Delete, needs_focus=True)
    window = shown(qtbot, items)
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Backspace)
    assert removed == [1]


def test_control_and_a_letter_is_an_access_key(qtbot):
    pressed, name, caption = [], QLineEdit(), QLabel("&Name")
    caption.setBuddy(name)
    window = shown(qtbot, button("Cut && try", pytest.fail), button("I&t", lambda: pressed.append(1)), caption, name)
    add_access_keys(window)
    add_access_keys(window)
    qtbot.keyClick(window, "t", Qt.KeyboardModifier.MetaModifier)
    qtbot.keyClick(window, "n", Qt.KeyboardModifier.MetaModifier)
    assert pressed == [1]
    assert name.hasFocus()


DOCK = """
from PySide6.QtGui import QFileOpenEvent
from setgui.ui.macos import MacApplication

app = MacApplication(["setgui"])
app.sendEvent(app, QFileOpenEvent("early.txt"))
app.processEvents()
app.open_files_with(lambda paths: print(*paths))
app.sendEvent(app, QFileOpenEvent("a.txt"))
app.sendEvent(app, QFileOpenEvent("b.heic"))
app.processEvents()
"""


def test_files_from_the_dock_wait_for_the_window_and_open_together():
    done = subprocess.run([sys.executable, "-c", DOCK], capture_output=True, text=True)
    assert done.stdout.splitlines() == ["early.txt", "a.txt b.heic"], done.stderr


def test_help_names_the_keys_of_the_system(macos):
    page = with_own_keys("<kbd>Delete</kbd> <kbd>Ctrl+Space</kbd> <kbd>Ctrl+click</kbd> <kbd>Alt+C</kbd>")
    assert page in ("Backspace Shift+Space Ctrl+click Meta+C", "⌫ ⇧Space ⌘click ⌃C")
