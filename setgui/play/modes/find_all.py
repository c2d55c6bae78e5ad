from setgui.play.modes.mode import Mode


class FindAll(Mode):
    name = "find-all"
    title = "Find all"
    summary = "Find every set of a puzzle. The cards stay."
    deck = ()
    keeps_cards = True
