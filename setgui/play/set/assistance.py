"""The one rule for when answers seen outside a game make it assisted.

Whatever shows sets or a third card reports the cards that it worked on, by `Games.reveal`.
"""

from collections.abc import Collection, Iterable

from setgui.play.game import AnyGame
from setgui.play.position import Position
from setgui.play.records import Record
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


def seen_before(boards: Iterable[Collection[Card]], position: Position) -> bool:
    """Whether answers that were once shown for these boards give away a game of a puzzle that starts now.

    A board and the puzzle must each have two thirds of the other's cards: among many boards, fewer agree by chance.
    """
    puzzle = set(puzzle_cards(position))
    alike = (board for board in boards if 3 * len(puzzle.intersection(board)) >= 2 * max(len(puzzle), len(board)))
    return bool(puzzle) and any(gives_away(board, position) for board in alike)


def played_before(records: Iterable[Record], game: AnyGame) -> bool:
    """Whether anything was found in an earlier game on this game's shuffle. It holds for Dobble too."""
    deck = game.seed, game.position.labels.category
    return any(past.found and (past.seed, past.labels.category) == deck for past in records)


def is_played(puzzle_id: int, cards: Collection[Card], position: Position) -> bool:
    """Whether a puzzle is the one being played, perhaps edited, or a copy of it. Its answers then stay hidden."""
    if not (isinstance(position, SetPosition) and puzzle_cards(position)):
        return False
    # A removed puzzle's id can pass to a new one, so the id alone is not enough.
    shared, size = len(set(cards) & set(position.table)), len(position.table)
    return shared == len(cards) == size or (puzzle_id == position.source.id and 2 * shared > size)


def puzzle_cards(position: Position) -> Collection[Card]:
    """The cards of the puzzle that is played, or none in a dealt game."""
    return position.table if isinstance(position, SetPosition) and position.mode.keeps_cards else ()
