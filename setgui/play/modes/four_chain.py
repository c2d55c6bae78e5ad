from setgui.language import later
from setgui.play.modes.four_junior import FourJunior
from setgui.play.set.mode import ChainOfFours


class FourChain(ChainOfFours, FourJunior):
    name = "fourchain"
    title = later("Four chain")
    summary = later("Four junior in which each set after the first uses exactly two cards of the one before it.")
    example = "1GFH 1PFH 3GFD 3PFD"
    difficulty = 2.0
