"""Where the center card and the players' cards lie, so that they are as large as the room allows."""

from collections.abc import Callable, Sequence
from itertools import combinations
from math import ceil, hypot

from PySide6.QtCore import QRect

_GAP = 16
_HALVINGS = 14

Plan = Sequence[tuple[float, float]]  # each card's place, from 0 to 1 across and down

# By the number of cards. The center card comes first, and then the players' from left to right.
_PLANS: dict[int, Sequence[Plan]] = {
    2: (
        ((0, 0.5), (1, 0.5)),
        ((0.5, 0), (0.5, 1)),
    ),
    3: (
        ((0.5, 0.5), (0, 0.5), (1, 0.5)),
        ((0.5, 0), (0, 1), (1, 1)),
        ((0.5, 0.5), (0.5, 1), (0.5, 0)),
    ),
    4: (
        ((1 / 3, 0), (0, 1), (2 / 3, 1), (1, 0)),
        ((0.5, 0), (0, 0.5), (0.5, 1), (1, 0.5)),
        ((0, 0), (0, 1), (1, 1), (1, 0)),
    ),
    5: (
        ((0.5, 0), (0, 0), (0.25, 1), (0.75, 1), (1, 0)),
        ((0.5, 0.5), (0, 0), (0, 1), (1, 1), (1, 0)),
    ),
}


def card_squares(count: int, room: QRect, *, square: bool = False) -> list[QRect]:
    """A square for each card. Those of round cards may overlap at their corners."""

    def fits(plan: Plan, side: float, width: float, height: float) -> bool:
        for (x, y), (other_x, other_y) in combinations(plan, 2):
            across, down = abs(x - other_x) * (width - side), abs(y - other_y) * (height - side)
            if (max(across, down) if square else hypot(across, down)) < side + _GAP:
                return False
        return True

    def largest_side(plan: Plan) -> float:
        most = min(room.width(), room.height())
        return _furthest(1, most, lambda side: fits(plan, side, room.width(), room.height()))

    plan = max(_PLANS.get(count) or _plans_in_rows(count), key=largest_side)
    side = largest_side(plan)
    # With room to spare the cards stay together, since the eye has to go from one to the other.
    width = _furthest(room.width(), side, lambda width: fits(plan, side, width - 2 * _GAP, room.height()))
    height = _furthest(room.height(), side, lambda height: fits(plan, side, width, height - 2 * _GAP))
    left, top = room.left() + (room.width() - width) / 2, room.top() + (room.height() - height) / 2
    return [
        QRect(round(left + x * (width - side)), round(top + y * (height - side)), int(side), int(side)) for x, y in plan
    ]


def _plans_in_rows(count: int) -> list[Plan]:
    """The cards in two rows, in three, and so on, with the center card in the place nearest to the middle."""
    plans: list[Plan] = []
    for rows in range(2, ceil(count / 2) + 1):
        lengths, places = [len(range(row, count, rows)) for row in range(rows)], []
        for row, length in enumerate(lengths):
            indent = (lengths[0] - length) / 2
            places += [((indent + column) / (lengths[0] - 1), row / (rows - 1)) for column in range(length)]
        middle = min(places, key=lambda place: hypot(place[0] - 0.5, place[1] - 0.5))
        plans.append([middle, *(place for place in places if place != middle)])
    return plans


def _furthest(start: float, end: float, holds: Callable[[float], bool]) -> float:
    """The value nearest to `end` for which a condition still holds, or `start`."""
    for _ in range(_HALVINGS):
        middle = (start + end) / 2
        if holds(middle):
            start = middle
        else:
            end = middle
    return start
