from setgui.language import later
from setgui.play.modes.ultra import Ultra
from setgui.play.set.mode import ChainOfFours


class UltraChain(ChainOfFours, Ultra):
    name = "ultrachain"
    title = later("Ultra chain")
    summary = later("After the first, each ultra set uses exactly two cards of the one before it.")
    example = "2GFO 2PFO 2RSO 2ROO"
    usual_claims = 15.0
    difficulty = 1.8
