"""The View menu."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QActionGroup

from setgui.ui.kit.dock import Dock
from setgui.ui.kit.theme import theme
from setgui.ui.set.cards.look import card_look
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
        self.codes = shell.action(menu, "Card c&odes", self._choose_look, tip="Such as 2RFO. A game never shows them")
        self.upright = shell.action(menu, "&Upright cards", self._choose_look)
        for action, chosen in ((self.codes, card_look().codes), (self.upright, card_look().upright)):
            action.setCheckable(True)
            action.setChecked(chosen)

    def _choose_look(self) -> None:
        card_look().choose(codes=self.codes.isChecked(), upright=self.upright.isChecked())

    def _choose(self, scheme: str) -> None:
        theme().choose(scheme, self.color_cue.isChecked())
        theme().remember()
