"""How some cards are laid out in a space."""

from math import ceil

from setgui.paint.set.card_art import ASPECT


def columns_for(count: int, width: float, height: float) -> int:
    """The number of columns that shows the cards largest, favouring full rows and a real table's three."""
    if count == 12:
        return 4

    def merit(columns: int) -> float:
        rows = ceil(count / columns)
        size = min(width / columns / ASPECT, height / rows)
        gaps = rows * columns - count
        return size * (1 if gaps else 1.2 if rows == 3 else 1.1) - gaps / 1000

    return max(range(1, max(count, 1) + 1), key=merit) if count else 1
