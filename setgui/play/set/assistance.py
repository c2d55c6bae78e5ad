"""The one rule for when answers seen outside a game make it assisted.

Whatever shows sets or a third card reports the cards that it worked on, by `Core.reveal`.
"""

from collections.abc import Collection

from setgui.play.position import Position
from setgui.play.set.position import SetPosition
from setgui.set.card import Card


def gives_away(shown: Collection[Card], position: Position) -> bool:
    """Whether answers about the cards `shown` help in this position.

    They do if more than half of those cards are in play, and they hold or begin a claim that is still to be made. So an
    edited copy of the table counts, and a puzzle that has a set in common with it by chance does not.
    """
    if not isinstance(position, SetPosition):
        return False
    shared = set(shown) & {*position.table, *position.previous}
    if 2 * len(shared) <= len(shown):
        return False
    return len(shown) == 2 or any(shared.issuperset(claim) for claim in position.claims)


def is_played(puzzle_id: int, cards: Collection[Card], position: Position) -> bool:
    """Whether a puzzle is the one being played, perhaps edited, or a copy of it. Its answers then stay hidden."""
    if not (isinstance(position, SetPosition) and puzzle_cards(position)):
        return False
    # A removed puzzle's id can pass to a new one, so the id alone is not enough.
    shared, size = len(set(cards) & set(position.table)), len(position.table)
    return shared == len(cards) == size or (puzzle_id == position.source.id and 2 * shared > size)


def puzzle_cards(position: Position) -> Collection[Card]:
    """The cards of the puzzle that is played, or none in a dealt game."""
    return position.table if isinstance(position, SetPosition) and position.mode.of_puzzle else ()
