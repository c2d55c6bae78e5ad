"""What the analyser shows while there is no deck."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from setgui.ui.dobble.importing import SAMPLES
from setgui.ui.dobble.panels import Note
from setgui.ui.kit.widgets import STRETCH, button, column, label, row

_TOUR = ("box", "typo", "home-made")


class StartPage(QWidget):
    def __init__(self, open_sample: Callable[[str], None]) -> None:
        super().__init__()
        ways_in = Note()
        ways_in.say(
            "Find a box's lost cards, or make a deck of your own",
            "Start with a button at the left, or drop or paste here: photos of the cards, or a deck as text, CSV, "
            "JSON or an Excel workbook. Decks are kept as you go.",
        )
        self.samples = [button(SAMPLES[file], partial(open_sample, file)) for file in _TOUR]
        tour = Note(below=row(*self.samples, STRETCH))
        tour.say("See what it does", "Each sample is a deck with something to find.")
        self.setLayout(column(label("Dobble", "title"), ways_in, tour, STRETCH, spacing=12))
