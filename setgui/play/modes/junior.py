from setgui.language import later
from setgui.play.set.mode import SetMode
from setgui.set.card import DECK, SHADING


class Junior(SetMode):
    name = "junior"
    title = later("Junior")
    summary = later("Only the 27 filled cards, so there is one feature less to watch.")
    example = "1RFO 2GFO 3PFO"
    common = True
    deck = tuple(card for card in DECK if card.word(SHADING) == "filled")
    table_size = 9
    usual_claims = 3.0
    difficulty = 0.8
