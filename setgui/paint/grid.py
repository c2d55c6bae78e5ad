"""Fitting cards of one size into a rectangle, on screen or on paper."""

from dataclasses import dataclass
from math import ceil, inf


@dataclass(frozen=True)
class Grid:
    """Measures are in the unit of the rectangle that was given."""

    columns: int
    rows: int
    card_width: float
    card_height: float
    gap: float  # between neighbours, across and down
    caption: float  # the room under each card

    @property
    def width(self) -> float:
        return self.columns * (self.card_width + self.gap) - self.gap

    @property
    def height(self) -> float:
        return self.rows * (self.card_height + self.caption + self.gap) - self.gap

    def corner(self, row: int, column: int) -> tuple[float, float]:
        """The left and top of a card, from the grid's own."""
        return column * (self.card_width + self.gap), row * (self.card_height + self.caption + self.gap)


def fit_grid(
    count: int,
    width: float,
    height: float = inf,
    *,
    aspect: float = 1,
    gap: float = 0,
    caption: float = 0,
    widest: float = inf,
    columns: int | None = None,
) -> Grid:
    """The grid that shows `count` cards largest, each `aspect` times as wide as high and no wider than `widest`.

    Without `columns`, their number is chosen too; among equally good grids, the one with the fewest rows. So with no
    `height`, cards of the `widest` size flow into as many rows as they need.
    """
    count = max(count, 1)

    def grid_of(columns: int) -> Grid:
        rows = ceil(count / columns)
        across = (width + gap) / columns - gap
        down = (height + gap) / rows - gap - caption
        card_width = max(0, min(widest, across, down * aspect))
        return Grid(columns, rows, card_width, card_width / aspect, gap, caption)

    if columns:
        return grid_of(columns)
    return max(map(grid_of, range(1, count + 1)), key=lambda grid: (grid.card_width, -grid.rows))
