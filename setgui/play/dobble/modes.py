"""The two games of Dobble, and the sizes of the built-in deck."""

from typing import NamedTuple

BUILT_IN_SIZES = (3, 4, 5, 6, 8)  # symbols a card; no deck has 7


class Mode(NamedTuple):
    name: str
    title: str
    summary: str


TOWER = Mode("tower", "Tower", "A match wins you the center card. Most cards wins.")
WELL = Mode("well", "Well", "A match puts your card on the center. The first with none wins.")
MODES = {mode.name: mode for mode in (TOWER, WELL)}
