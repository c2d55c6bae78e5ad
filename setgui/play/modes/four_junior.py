from setgui.language import later
from setgui.play.modes.four import Four
from setgui.set.card import SHADING
from setgui.set.larger_decks import FOUR_DECK


class FourJunior(Four):
    name = "fourjunior"
    title = later("Four junior")
    summary = later("Four with only the 64 filled cards, so there is one feature less to watch.")
    example = "2GFO 2PFO 2RFO 2YFO"
    deck = tuple(card for card in FOUR_DECK if card.word(SHADING) == "filled")
    table_size = 11
    difficulty = 1.8
