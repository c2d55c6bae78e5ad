"""The View menu."""

from collections.abc import Sequence
from functools import partial

from setgui.language import later, tr
from setgui.ui.kit.theme import theme
from setgui.ui.set.cards.drawing import card_look
from setgui.ui.shell import Dock, Shell

_SCHEMES = {"system": later("Follow the s&ystem"), "light": later("&Light"), "dark": later("&Dark")}


class ViewActions:
    def __init__(self, shell: Shell, docks: Sequence[Dock]) -> None:
        menu = shell.menus["View"]
        for dock in docks:
            dock.toggleViewAction().setText(f"&{dock.windowTitle()}")
            menu.addAction(dock.toggleViewAction())
        menu.addSeparator()
        self.schemes = shell.choice_actions(
            menu, {name: tr(text) for name, text in _SCHEMES.items()}, theme().scheme, self._choose
        )
        menu.addSeparator()
        switch, look = partial(shell.checkable_action, menu), card_look()
        self.color_cue = switch(
            tr("Color-&blind mode"), lambda: self._choose(theme().scheme), checked=theme().color_cue
        )
        tip = tr("Such as 2RFO. A game never shows them")
        self.codes = switch(tr("Card c&odes"), self._choose_look, checked=look.codes, tip=tip)
        self.upright = switch(tr("&Upright cards"), self._choose_look, checked=look.upright)

    def _choose_look(self) -> None:
        card_look().choose(codes=self.codes.isChecked(), upright=self.upright.isChecked())

    def _choose(self, scheme: str) -> None:
        theme().choose(scheme, self.color_cue.isChecked())
        theme().remember()
