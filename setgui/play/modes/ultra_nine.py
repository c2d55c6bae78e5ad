from setgui.language import later
from setgui.play.modes.ultra import Ultra


class UltraNine(Ultra):
    name = "ultra9"
    title = later("Ultra 9")
    summary = later("Ultra with only nine cards on the table, so there is less to find.")
    example = "1GSD 1GSS 2GSO 3GSO"
    table_size = 9
    usual_claims = 4.8
    difficulty = 1.8
