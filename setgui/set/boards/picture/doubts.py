"""What may be wrong with a reading, in sentences that name each card in words and by its place."""

from math import dist

from setgui.language import first_of, later, tr, trn
from setgui.set.board_rows import cells_of
from setgui.set.boards.picture.layout import arrangement_of
from setgui.set.boards.picture.reading import PictureReading, Point

_MOST_NAMED = 6  # cards that get a warning of their own
_REGIONS = (
    (later("top left"), later("top"), later("top right")),
    (later("left"), later("middle"), later("right")),
    (later("bottom left"), later("bottom"), later("bottom right")),
)


def warnings_of(reading: PictureReading) -> tuple[str, ...]:
    unsure = [(index, found) for index, found in enumerate(reading.found) if found.doubt]
    warnings = [
        tr(
            "Card {number} ({place}) was read as {card}. {doubt}",
            number=index + 1,
            place=_place(reading, index),
            card=found.card.words,
            doubt=tr(found.doubt),
        )
        for index, found in unsure[:_MOST_NAMED]
    ]
    if rest := [index + 1 for index, _ in unsure[_MOST_NAMED:]]:
        warnings.append(trn("Check card {numbers} too.", "Check cards {numbers} too.", len(rest), numbers=rest))
    return tuple(filter(None, [*warnings, count_warning(reading)]))


def count_warning(reading: PictureReading) -> str:
    """Why the cards may be too few or too many. Empty when nothing suggests it."""
    if not reading.hidden or not reading.found:
        return tr(reading.doubt, count=len(reading.found))
    beside = sorted({_nearest(reading, point) for point in reading.hidden})
    cards = [
        tr("card {number} ({place}: {card})", number=at + 1, place=_place(reading, at), card=reading.cards[at].words)
        for at in beside
    ]
    return trn(
        "A card may lie hidden beside {cards}. Uncover it, or add it by hand.",
        "Cards may lie hidden beside {cards}. Uncover them, or add them by hand.",
        len(reading.hidden),
        cards=first_of(cards, _MOST_NAMED),
    )


def _nearest(reading: PictureReading, point: Point) -> int:
    return min(range(len(reading.found)), key=lambda index: dist(reading.found[index].center, point))


def _place(reading: PictureReading, index: int) -> str:
    """A card's row and column or, among strewn cards, its part of the picture."""
    lying, found = arrangement_of(reading), reading.found[index]
    if lying.rows:
        row, column = cells_of(lying.rows, lying.columns)[lying.cards.index(found.card)]
        return tr("row {row}, column {column}", row=row + 1, column=column + 1)
    sides = reading.preview.width, reading.preview.height
    column, row = (min(2, max(0, int(3 * at / side))) for at, side in zip(found.center, sides, strict=True))
    return tr(_REGIONS[row][column])
