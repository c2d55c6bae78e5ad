"""Laying a puzzle's cards out as they lie in a picture of the table."""

from collections.abc import Sequence

from setgui.set.boards.picture.order import rows_of
from setgui.set.boards.picture.reading import Reading
from setgui.set.card import Card
from setgui.set.layout import Rows, cells_of


def arrangement_of(reading: Reading) -> tuple[tuple[Card, ...], Rows]:
    """The cards, each once, and their rows. Cards that are strewn about have no rows."""
    firsts = [found for place, found in enumerate(reading.found) if found.card not in reading.cards[:place]]
    rows = tuple(map(len, rows_of([found.outline for found in firsts])))
    is_tidy = len(rows) * max(rows, default=0) <= 1.5 * len(firsts)
    return tuple(found.card for found in firsts), rows if is_tidy else ()


def in_old_places(old: Sequence[Card], rows: Rows, reading: Reading) -> tuple[Card, ...]:
    """The picture's cards, which are as many as the `old`: each that stayed in its place, and the rest in the gaps.

    The picture may be from any side of the table. The cards that stayed tell where each gap lies in it.
    """
    import numpy as np

    centers = {found.card: found.center for found in reading.found}
    cells = np.array([(*cell, 1) for cell in cells_of(rows)], float)
    stayed = [place for place, card in enumerate(old) if card in centers]
    to_picture = np.linalg.lstsq(cells[stayed], np.array([centers[old[place]] for place in stayed]), rcond=None)[0]
    gaps = {place for place, card in enumerate(old) if card not in centers}
    new = {card for card in centers if card not in old}
    distances = [(np.linalg.norm(cells[gap] @ to_picture - centers[card]), gap, card) for gap in gaps for card in new]
    cards = list(old)
    for _, gap, card in sorted(distances):
        if gap in gaps and card in new:
            cards[gap] = card
            gaps.remove(gap)
            new.remove(card)
    return tuple(cards)
