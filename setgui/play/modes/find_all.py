from setgui.language import later
from setgui.play.set.mode import SetMode


class FindAll(SetMode):
    name = "find-all"
    title = later("Find all")
    summary = later("Find every set of a puzzle. The cards stay.")
    example = "1GOO 2GSO 3GFO"
    common = True
    usual_claims = 3.0
    keeps_cards = True
    of_puzzle = sizes_vary = True
