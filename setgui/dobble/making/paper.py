"""Where cards go on paper. Lengths are in millimetres, from the top left corner."""

from dataclasses import dataclass

from setgui.errors import UserError

PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}
SMALLEST_CARD, LARGEST_CARD = 30, 185
MOST_BLEED = 5

_UNPRINTABLE = 6  # at the paper's edge
_SCISSORS = 3  # between two cards


@dataclass(frozen=True)
class Sheet:
    """`size` is a card's diameter or side. `bleed` is how far the color of its back runs past the cut."""

    paper: str = "A4"
    square: bool = False
    size: float = 85
    bleed: float = 2
    outline: bool = True
    backs: bool = False

    def __post_init__(self) -> None:
        if not (SMALLEST_CARD <= self.size <= LARGEST_CARD and 0 <= self.bleed <= MOST_BLEED):
            raise UserError(f"A card is {SMALLEST_CARD} to {LARGEST_CARD} mm across, with up to {MOST_BLEED} mm bleed.")

    @property
    def safe_radius(self) -> float:
        """From a card's centre to its margin, which is 4 mm wide on a card of 85."""
        return self.size / 2 - max(2.5, self.size * 4 / 85)

    @property
    def grid(self) -> tuple[int, int]:
        """Columns and rows."""
        width, height = (side - 2 * (_UNPRINTABLE + self.bleed) - self.size for side in PAPERS[self.paper])
        return 1 + int(width / self._pitch), 1 + int(height / self._pitch)

    @property
    def capacity(self) -> int:
        columns, rows = self.grid
        return columns * rows

    def centre(self, slot: int, *, back: bool = False) -> tuple[float, float]:
        """Backs are mirrored, to lie behind their fronts when the paper is turned over its long edge."""
        (columns, rows), (width, height) = self.grid, PAPERS[self.paper]
        row, column = divmod(slot, columns)
        across = (column - (columns - 1) / 2) * self._pitch
        return width / 2 + (-across if back else across), height / 2 + (row - (rows - 1) / 2) * self._pitch

    @property
    def _pitch(self) -> float:
        return self.size + max(_SCISSORS, 2 * self.bleed)
