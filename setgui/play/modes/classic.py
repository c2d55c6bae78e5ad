from setgui.language import later
from setgui.play.set.mode import SetMode


class Classic(SetMode):
    name = "classic"
    title = later("Classic")
    summary = later("Take sets from the table until the 81 cards run out.")
    example = "1RFD 2GSS 3POO"
    common = True
