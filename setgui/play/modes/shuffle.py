from zlib import crc32

from setgui.chance import Chance
from setgui.language import later
from setgui.play.set.mode import Cards, SetMode


class Shuffle(SetMode):
    name = "shuffle"
    title = later("Shuffle")
    summary = later("Classic, but the table is shuffled after each set.")
    example = "3PSD 1PSO 2PSS"
    difficulty = 1.15

    def rearranged(self, table: Cards) -> Cards:
        """The cards themselves seed the shuffle, so the same deck and claims give the same tables."""
        return tuple(Chance(crc32(bytes(card.index for card in table))).shuffled(table))
