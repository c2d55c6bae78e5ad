from setgui.language import later
from setgui.play.set.mode import SetMode


class PuzzleMode(SetMode):
    name = "puzzle"
    title = later("Puzzle")
    summary = later("Find every set on the table. Then the whole table is dealt anew, until the cards run out.")
    example = "1PFS 2PFO 3PFD"
    keeps_cards = True
