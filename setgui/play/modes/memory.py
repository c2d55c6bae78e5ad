from setgui.language import later, tr
from setgui.play.set.mode import Cards, SetMode
from setgui.set.sets import third


class Memory(SetMode):
    name = "memory"
    title = later("Memory")
    summary = later("21 cards lie face down, and show only while they are picked.")
    example = "1ROS 2ROS 3ROS"
    table_size = 21
    call_seconds = 8.0
    usual_claims = 15.0
    difficulty = 2.0
    face_down = True

    def hint(self, claim: Cards, shown: int) -> str:
        if shown == 1:
            return super().hint(claim, shown)
        return tr("These two need {card}. Where did you see that card?", card=third(*claim[:2]).words)
