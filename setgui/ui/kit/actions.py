"""Menu items."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from setgui.language import tr
from setgui.ui.kit.keys import Keys, key_sequences
from setgui.ui.kit.widgets import button, plain_item
from setgui.wording import excerpt
from setgui.workspace.history import History


def add_action(
    window: QWidget,
    menu: QMenu,
    text: str,
    triggered: Callable[[], object],
    *keys: Keys,
    tip: str = "",
    short: str = "",
) -> QAction:
    """Add an item to a menu of this window. `short` is its text on a button."""
    action = QAction(text, window, iconText=short or text.replace("&", ""), statusTip=tip)
    action.setShortcuts(key_sequences(*keys))
    shortcut, tip = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText), tip or action.iconText()
    action.setToolTip(f"{tip} ({shortcut})" if shortcut else tip)
    action.triggered.connect(lambda: triggered())
    menu.addAction(action)
    return action


def action_button(action: QAction, role: str = "", text: str = "") -> QPushButton:
    """A button that does what a menu item does, and is enabled and shown when that is."""
    widget = button(text or action.text(), action.trigger, role)
    widget.setToolTip(action.toolTip())
    widget.setEnabled(action.isEnabled())
    action.enabledChanged.connect(widget.setEnabled)
    action.visibleChanged.connect(lambda: widget.setVisible(action.isVisible()))
    if not action.isVisible():
        widget.hide()
    return widget


def show_history(undo: QAction, redo: QAction, history: History) -> None:
    """Have the two items name the steps that they would take."""
    undone, redone = (plain_item(excerpt(step or "", 40)) for step in (history.undo_label, history.redo_label))
    undo.setEnabled(history.undo_label is not None)
    undo.setText(tr("&Undo {step}", step=undone) if undone else tr("&Undo"))
    redo.setEnabled(history.redo_label is not None)
    redo.setText(tr("&Redo {step}", step=redone) if redone else tr("&Redo"))
