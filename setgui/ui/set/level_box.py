"""The choice of a difficulty for new puzzles."""

from PySide6.QtWidgets import QComboBox

from setgui.set.sets import LEVELS
from setgui.wording import listed


class LevelBox(QComboBox):
    """Its `currentData` is a key of `LEVELS`, or None for any."""

    def __init__(self) -> None:
        super().__init__()
        self.setToolTip("In how many of the four features the cards of each set differ")
        self.addItem("Any", None)
        for level, counts in LEVELS.items():
            self.addItem(f"{level.capitalize()}: {listed(counts, 'or')} features differ", level)
