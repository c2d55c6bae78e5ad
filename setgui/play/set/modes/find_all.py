from setgui.play.set.modes.mode import Mode


class FindAll(Mode):
    name = "find-all"
    title = "Find all"
    summary = "Find every set of a puzzle. The cards stay."
    example = "1GOO 2GSO 3GFO"
    deck = ()
    usual_claims = 3.0
    keeps_cards = True
