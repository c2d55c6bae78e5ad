"""A deck's print choices, and where its cards go on paper. Lengths are in millimetres, from the top left corner."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from math import sqrt
from typing import Literal

from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture
from setgui.language import any_of, later, tr
from setgui.paper_sizes import PAPERS
from setgui.wording import excerpt

Shape = Literal["round", "square", "hexagon"]
Colors = Literal["word", "varied", "black"]  # one color for each word, other colors on each card, or none
TwinsMode = Literal["mixed", "piles", "none"]

TWINS_MODES: dict[TwinsMode, tuple[str, str]] = {  # each with its name and what it means, for users
    "mixed": (
        later("Mixed on every card"),
        later("Each symbol shows one face on half of its cards, and the other on the rest."),
    ),
    "piles": (
        later("Two piles, one for each face"),
        later("Take a card from each pile: every match joins the two faces."),
    ),
    "none": (later("Left out"), later("The cards show no twins.")),
}

SMALLEST_CARD, LARGEST_CARD = 30, 185
LARGEST_HEXAGON = 160
MOST_BLEED = 5
LONGEST_TITLE = 80
MOST_COPIES = 50

_UNPRINTABLE = 6  # at the paper's edge
_SCISSORS = 3  # between two cards that do not share a cut
_HEXAGON_WIDTH = 2 / sqrt(3)  # from corner to corner, where from side to side is 1


@dataclass(frozen=True)
class Lettering:
    font: str = ""  # an installed family, or the bundled one
    colors: Colors = "word"
    upright: bool = False  # pictures too
    names: bool = False  # whether each photo carries its name


@dataclass(frozen=True)
class Back:
    """With neither title nor picture, a back shows a pattern of dots."""

    color: str = "#cfe0ff"
    title: str = ""
    picture: StoredPicture | None = None
    fill: bool = False  # whether the picture covers the card

    def __post_init__(self) -> None:
        if not re.fullmatch("#[0-9a-f]{6}", self.color):
            raise UserError(tr("{color} is not a color. Write one such as #cfe0ff.", color=excerpt(self.color)))
        if len(self.title) > LONGEST_TITLE:
            raise UserError(tr("The title on a back has up to {most} characters. Shorten it.", most=LONGEST_TITLE))


@dataclass(frozen=True)
class Sheet:
    """`size` is a card's diameter, or from side to side. `bleed` is how far its color runs past the cut."""

    paper: str = "A4"
    shape: Shape = "round"
    size: float = 85
    bleed: float = 2
    outline: bool = True
    backs: bool = False
    back: Back = field(default_factory=Back)
    key: bool = False  # whether pages follow with every symbol, its name, and the rules
    twins: TwinsMode = "mixed"
    lettering: Lettering = field(default_factory=Lettering)
    copies: int = 1  # sets of the cards, each with its own mark
    language: str = ""  # of the key and the backs, if not the user's

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise UserError(
                tr("There is no paper {paper}. Choose {papers}.", paper=excerpt(self.paper), papers=any_of(PAPERS))
            )
        if not SMALLEST_CARD <= self.size <= largest_card(self.shape):
            raise UserError(
                tr(
                    "A card of this shape is {least} to {most} mm across, so that it fits the paper. Choose a size in"
                    " that range.",
                    least=SMALLEST_CARD,
                    most=largest_card(self.shape),
                )
            )
        if not 0 <= self.bleed <= MOST_BLEED:
            raise UserError(tr("The bleed is 0 to {most} mm. Choose one in that range.", most=MOST_BLEED))
        if not 1 <= self.copies <= MOST_COPIES:
            raise UserError(
                tr("A deck is printed in 1 to {most} copies. Choose a number in that range.", most=MOST_COPIES)
            )

    @property
    def safe_radius(self) -> float:
        """From a card's centre to its margin, which is 4 mm wide on a card of 85."""
        return self.size / 2 - max(2.5, self.size * 4 / 85)

    def extent(self, grown: float = 0) -> tuple[float, float]:
        """The width and height of a card with a border of `grown`. A hexagon lies on a side, so it is wider."""
        height = self.size + 2 * grown
        return height * _HEXAGON_WIDTH if self.shape == "hexagon" else height, height

    @property
    def measures(self) -> str:
        """A sentence with a card's size and bleed, which a print shop asks for."""
        width, height = self.extent(self.bleed)
        return tr(
            "Each card is {width} by {height} mm, with {bleed} mm of bleed included.",
            width=width,
            height=height,
            bleed=self.bleed,
        )

    @property
    def shares_cuts(self) -> bool:
        return self.shape == "hexagon" or (self.shape == "square" and not self.bleed)

    @property
    def capacity(self) -> int:
        return len(self._places)

    def centre(self, slot: int, *, back: bool = False) -> tuple[float, float]:
        """Backs are mirrored, to lie behind their fronts when the paper is turned over its long edge."""
        (across, down), (width, height) = self._places[slot], PAPERS[self.paper]
        return width / 2 + (-across if back else across), height / 2 + down

    @cached_property
    def _places(self) -> list[tuple[float, float]]:
        """The cards' centres in reading order, from the middle of the paper."""
        paper, card = PAPERS[self.paper], self.extent(self.bleed)
        width, height = (paper[axis] - 2 * _UNPRINTABLE - card[axis] for axis in (0, 1))  # left for the centres
        if self.shape == "hexagon":
            # A honeycomb: every other column is half a card lower.
            across, down = 0.75 * _HEXAGON_WIDTH * self.size, self.size / 2
            cells = [(column, row) for column, row in _cells(width / across, height / down) if (column + row) % 2 == 0]
        else:
            across = down = self.size if self.shares_cuts else self.size + max(_SCISSORS, 2 * self.bleed)
            cells = _cells(width / across, height / down)
        last_column, last_row = map(max, zip(*cells, strict=True))
        return [((column - last_column / 2) * across, (row - last_row / 2) * down) for column, row in cells]


def largest_card(shape: Shape) -> int:
    return LARGEST_HEXAGON if shape == "hexagon" else LARGEST_CARD


def _cells(last_column: float, last_row: float) -> list[tuple[int, int]]:
    return [(column, row) for row in range(1 + int(last_row)) for column in range(1 + int(last_column))]
