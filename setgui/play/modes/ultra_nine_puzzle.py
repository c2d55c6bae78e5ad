from setgui.language import later
from setgui.play.modes.ultra_nine import UltraNine


class UltraNinePuzzle(UltraNine):
    name = "ultra9puzzle"
    title = later("Ultra 9 puzzle")
    summary = later("Find every ultra set among nine cards. Then the whole table is dealt anew.")
    example = "1ROD 3ROD 2RFD 2RSD"
    keeps_cards = True
