"""The View menu."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QActionGroup

from setgui.ui.kit.dock import Dock
from setgui.ui.kit.theme import theme
from setgui.ui.shell import Shell

_SCHEMES = {"system": "Follow the s&ystem", "light": "&Light", "dark": "&Dark"}


class ViewActions:
    def __init__(self, shell: Shell, docks: Sequence[Dock]) -> None:
        menu = shell.menus["View"]
        for dock in docks:
            dock.toggleViewAction().setText(f"&{dock.objectName()}")
            menu.addAction(dock.toggleViewAction())
        menu.addSeparator()
        group = QActionGroup(shell)
        self.schemes = {name: shell.action(menu, text, partial(self._choose, name)) for name, text in _SCHEMES.items()}
        for name, action in self.schemes.items():
            action.setCheckable(True)
            action.setChecked(name == theme().scheme)
            group.addAction(action)
        menu.addSeparator()
        self.color_cue = shell.action(menu, "Color-&blind mode", lambda: self._choose(theme().scheme))
        self.color_cue.setCheckable(True)
        self.color_cue.setChecked(theme().color_cue)

    def _choose(self, scheme: str) -> None:
        theme().choose(scheme, self.color_cue.isChecked())
        theme().remember()
