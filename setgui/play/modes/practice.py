from setgui.language import later
from setgui.play.set.mode import SetMode


class Practice(SetMode):
    """Its tables are dealt by `PracticePosition`, to suit a rating."""

    name = "practice"
    title = later("Practice")
    summary = later("Each table has just one set. You have one try, and speed counts.")
    example = "1GSO 2GSO 3GSO"
    sizes_vary = True
