from setgui.play.set.mode import SetMode


class Classic(SetMode):
    name = "classic"
    title = "Classic"
    summary = "Take sets from the table until the 81 cards run out."
    example = "1RFD 2GSS 3POO"
    common = True
