"""Why a reading may be wrong, in sentences for the user."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from setgui.set.boards.picture import network_format
from setgui.set.boards.picture.board_choice import CLEAR, fills_a_grid, trust
from setgui.set.boards.picture.naming import Named
from setgui.set.boards.picture.network_format import Array
from setgui.set.boards.picture.screenshots import has_no_gap
from setgui.set.boards.picture.shape_names import is_unknown
from setgui.set.boards.picture.sighting import Picture, Sighting
from setgui.wording import counted, listed, listed_as

_MOST_CARDS = 21
_SMALLEST_CLEAR_SYMBOL = 15  # pixels
_COVERED = "It is partly covered."


def card_doubt(sighting: Sighting, named: Named, picture: Picture, board: Sequence[Sighting], drawn: bool) -> str:
    """What may be wrong with one card of the board. Empty when it is sure."""
    in_a_heap = any(sighting.lies_over(other) for other in board if other is not sighting)
    if trust(sighting) < CLEAR:
        return _COVERED if in_a_heap and not drawn else "This may not be a card."
    if is_unknown(sighting.forms):
        return "Its shape is unknown. Compare it with the others."
    if named.unsure:
        return f"Check its {listed(feature.name for feature in named.unsure)}."
    if sighting.covered > (0.2 if in_a_heap else 0.5) or (in_a_heap and not drawn and sighting.heat < 0.6):
        return _COVERED
    if drawn and not 0.7 < sighting.size / np.median([each.size for each in board]) < 1.3:
        return "It is an odd size. Check its number."
    reach = np.abs(sighting.pose[:, :2]) @ (1.3, 0.2)
    if not (picture.holds(sighting.center - reach) and picture.holds(sighting.center + reach)):
        return "It runs off the edge of the picture."
    if network_format.symbol_length(sighting.pose) < _SMALLEST_CLEAR_SYMBOL:
        return "It is very small in the picture."
    return ""


def count_doubt(
    picture: Picture, cards: Sequence[Sighting], hidden: Sequence[Array], passed_over: bool, drawn: bool
) -> str:
    """Why the cards may be too few or too many. Empty when nothing suggests it.

    `hidden` has the places where part of a card shows that could not be read.
    """
    count = len(cards)
    if count > _MOST_CARDS:
        return f"Found {count} cards, and a board has at most {_MOST_CARDS}. Check that they all belong to it."
    if hidden:
        nearest = {1 + int(np.argmin([np.hypot(*(each.center - place)) for each in cards])) for place in hidden}
        beside = listed_as("card", [str(number) for number in sorted(nearest)])
        return f"A card may lie hidden beside {beside}. Uncover it, or add it by hand."
    if count < 3 or (count % 3 and not (has_no_gap(cards, picture) if drawn else fills_a_grid(cards))):
        return f"Found {counted(count, 'card')}, but boards come in threes. Check for a missing or extra card."
    if drawn and any(each.is_compact for each in cards) and not has_no_gap(cards, picture):
        return "The rows have gaps, and symbols as round or square as these can be missed. Check for a missing card."
    if passed_over:
        return "Something that looks like a card was left out. Check that no card is missing."
    if not drawn and any(first.lies_over(second) for first, second in combinations(cards, 2)):
        return "Some cards lie over others. Check that no card is missing."
    return ""
