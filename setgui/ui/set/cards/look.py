"""How the user likes Set cards to be shown on a table."""

from functools import cache

from PySide6.QtCore import QObject, Signal

from setgui.paint.set.card_art import ASPECT
from setgui.ui.kit.settings import flag_setting, settings


class CardLook(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.codes = flag_setting("look/codes", True)  # never in a game
        self.upright = flag_setting("look/upright")

    @property
    def aspect(self) -> float:
        return 1 / ASPECT if self.upright else ASPECT

    def choose(self, *, codes: bool, upright: bool) -> None:
        self.codes, self.upright = codes, upright
        stored = settings()
        stored.setValue("look/codes", codes)
        stored.setValue("look/upright", upright)
        self.changed.emit()


@cache
def card_look() -> CardLook:
    return CardLook()
