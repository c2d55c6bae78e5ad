from setgui.play.modes.mode import Mode
from setgui.set.card import DECK, SHADING


class Junior(Mode):
    name = "junior"
    title = "Junior"
    summary = "Only the 27 filled cards, so there is one feature less to watch."
    deck = tuple(card for card in DECK if card.word(SHADING) == "filled")
    table_size = 9
