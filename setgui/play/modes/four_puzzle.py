from setgui.language import later
from setgui.play.modes.four_junior import FourJunior


class FourPuzzle(FourJunior):
    name = "fourpuzzle"
    title = later("Four puzzle")
    summary = later("Find every set of four among eleven filled cards. Then the whole table is dealt anew.")
    example = "1YFS 2YFS 3YFS 4YFS"
    keeps_cards = True
