from setgui.cards.card import DECK, SHADING
from setgui.play.modes.mode import Mode


class Junior(Mode):
    name = "junior"
    title = "Junior"
    summary = "Only the 27 filled cards, so there is one feature less to watch."
    deck = tuple(card for card in DECK if card.word(SHADING) == "filled")
    table_size = 9
