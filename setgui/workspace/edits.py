"""Every way to change a puzzle. An edit is a pure function that gives the step to the next workspace."""

from collections.abc import Sequence

from setgui.errors import UserError
from setgui.set.boards.board import Board, Origin
from setgui.set.card import Card
from setgui.wording import counted, listed
from setgui.workspace.named import Change, check_name
from setgui.workspace.puzzles import Photo, Puzzle
from setgui.workspace.workspace import Step, Workspace


def new_puzzle(workspace: Workspace, name: str) -> Step:
    workspace.puzzles.check_free(name)
    return _step(f"new puzzle {name}", None, Puzzle(workspace.puzzles.next_id, name))


def put_board(workspace: Workspace, board: Board, name: str) -> Step:
    """Create the puzzle `name` with the board's cards, or replace its cards."""
    check_name(name)
    old = workspace.puzzles.find(name)
    new = Puzzle(old.id if old else workspace.puzzles.next_id, name, board.cards, board.origin, _photo(board))
    return _step(f"replace the cards of {name}" if old else f"new puzzle {name}", old, new)


def add_board(workspace: Workspace, board: Board) -> Step:
    """Add the board under a name of its own, replacing nothing.

    The step is empty if the board is already there. A day's puzzle counts as there even when renamed or edited.
    """
    origin = board.origin
    for puzzle in workspace.puzzles:
        same_day = origin.day and (puzzle.origin.kind, puzzle.origin.day) == (origin.kind, origin.day)
        if same_day or (board.cards and (puzzle.cards, puzzle.origin) == (board.cards, origin)):
            return _step("", puzzle, puzzle)
    return put_board(workspace, board, workspace.puzzles.free_name(board.name))


def add_empty(workspace: Workspace) -> Step:
    return add_board(workspace, Board((), "puzzle", Origin()))


def duplicate_puzzle(workspace: Workspace, name: str) -> Step:
    puzzles = workspace.puzzles
    copy = puzzles.get(name).known_as(puzzles.next_id, puzzles.free_name(f"{name}-copy"))
    return _step(f"duplicate {name}", None, copy)


def remove_puzzle(workspace: Workspace, name: str) -> Step:
    return _step(f"remove puzzle {name}", workspace.puzzles.get(name), None)


def rename_puzzle(workspace: Workspace, name: str, new_name: str) -> Step:
    puzzle = workspace.puzzles.get(name)
    if new_name != name:
        workspace.puzzles.check_free(new_name)
    return _step(f"rename {name} to {new_name}", puzzle, puzzle._replace(name=new_name))


def add_cards(workspace: Workspace, name: str, cards: Sequence[Card]) -> Step:
    puzzle = workspace.puzzles.get(name)
    if present := [card for card in cards if card in puzzle.cards]:
        raise UserError(f"{name} already has {listed(present)}, and the deck has one of each card. Choose another.")
    return _with_cards(f"add {_named(cards)} to {name}", puzzle, [*puzzle.cards, *cards])


def remove_cards(workspace: Workspace, name: str, cards: Sequence[Card]) -> Step:
    puzzle = _holding(workspace, name, cards)
    kept = [card for card in puzzle.cards if card not in cards]
    return _with_cards(f"remove {_named(cards)} from {name}", puzzle, kept)


def move_cards(workspace: Workspace, name: str, cards: Sequence[Card], place: int) -> Step:
    """Put the cards side by side, the first of them at `place` or as near as fits."""
    puzzle = _holding(workspace, name, cards)
    order = [card for card in puzzle.cards if card not in cards]
    order[max(place, 0) : max(place, 0)] = cards
    return _with_cards(f"move {_named(cards)} in {name}", puzzle, order)


def _photo(board: Board) -> Photo | None:
    if not board.reading:
        return None
    from setgui.workspace.photos import photo_of

    return photo_of(board.reading)


def _holding(workspace: Workspace, name: str, cards: Sequence[Card]) -> Puzzle:
    puzzle = workspace.puzzles.get(name)
    if absent := [card for card in cards if card not in puzzle.cards]:
        raise UserError(f"{name} has no {listed(absent, 'or')}. Type display {name} to see its cards.")
    return puzzle


def _named(cards: Sequence[Card]) -> str:
    return cards[0].code if len(cards) == 1 else counted(len(cards), "card")


def _with_cards(label: str, puzzle: Puzzle, cards: Sequence[Card]) -> Step:
    return _step(label, puzzle, puzzle._replace(cards=tuple(cards)))


def _step(label: str, before: Puzzle | None, after: Puzzle | None) -> Step:
    return Step(label, (Change(before, after),))
