"""The lesson for a newcomer to Set: its steps, and how far the learner has got. Nothing of it is stored."""

from dataclasses import dataclass

from setgui.language import later
from setgui.play.modes import CLASSIC
from setgui.play.set.mode import Cards
from setgui.set.card import Card
from setgui.set.sets import differences, find_sets, is_set


@dataclass(frozen=True)
class LessonStep:
    """The learner picks cards of `offered` until they have three, with those that are `given`."""

    question: str  # in English, as is the advice: whoever shows one calls `tr`
    advice: str
    given: Cards
    offered: Cards


def _completing(advice: str, given: str, offered: str) -> LessonStep:
    return LessonStep(
        later("Which card completes these two?"), advice, CLASSIC.cards_of(given), CLASSIC.cards_of(offered)
    )


def _searching(question: str, advice: str, table: str) -> LessonStep:
    return LessonStep(question, advice, (), CLASSIC.cards_of(table))


STEPS = (
    _completing(
        later("A set is three cards that go together. Here only the number changes: one, two, and then?"),
        "1RFO 2RFO",
        "3GFO 3RFO 3RFD",
    ),
    _completing(
        later("What is the same on both cards must stay the same. What is different needs a third kind."),
        "2GFD 2PFD",
        "2RFD 1RFD 2RFS",
    ),
    _completing(
        later("Look inside the shapes. The shading can be filled, striped or open."),
        "3PFS 3PSS",
        "3GOS 3POO 3POS",
    ),
    _completing(
        later("Two things can change at once. Never pick so that two are alike and one is not."),
        "1RSD 1GSO",
        "1RSS 1PSS 1PSO",
    ),
    _completing(
        later("Everything can change! Check the number, the color, the shading and the shape."),
        "1GFO 2RSD",
        "3PFS 3GOS 3POS",
    ),
    _searching(
        later("Now find a set by yourself"),
        later("Pick two cards that look alike. Is the card that completes them here?"),
        "2GOO 1RFS 3PFD 2GOD 3RSO 2GOS",
    ),
    _searching(
        later("Your first table: find a set"),
        later("There is more than one here, and any will do. Start with two cards that look alike."),
        "1PFD 3GSS 2ROO 2GSD 2PFD 1GSO 3RSD 1ROS 3PFD",
    ),
)


class Lesson:
    """A step ends only with a set. A mistake costs nothing, and stays in view until the next pick."""

    def __init__(self) -> None:
        self.place = 0  # in `STEPS`
        self.picks: Cards = ()
        self.hinted: Cards = ()

    @property
    def over(self) -> bool:
        return self.place == len(STEPS)

    @property
    def step(self) -> LessonStep:
        return STEPS[self.place]

    @property
    def claim(self) -> Cards:
        """The three cards to judge, or none until there are three."""
        cards = self.step.given + self.picks
        return cards if len(cards) == 3 else ()

    @property
    def solved(self) -> bool:
        return bool(self.claim) and is_set(*self.claim)

    def pick(self, card: Card) -> None:
        """A card that is picked again is let go. After a mistake, any other card starts afresh."""
        if self.solved:
            return
        if card not in self.picks:
            self.picks = (card,) if self.claim else (*self.picks, card)
        elif not self.step.given:
            self.picks = tuple(each for each in self.picks if each != card)

    def hint(self) -> None:
        """Show one more card of the easiest set."""
        if not self.solved:
            easiest = min(find_sets(self.step.given + self.step.offered), key=lambda each: differences(*each[:2]))
            wanted = [card for card in easiest if card in self.step.offered]
            self.hinted, self.picks = tuple(wanted[: len(self.hinted) + 1]), () if self.claim else self.picks

    def go_on(self) -> None:
        if self.solved:
            self.place, self.picks, self.hinted = self.place + 1, (), ()
