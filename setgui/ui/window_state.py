"""The session as the window sees it: Qt signals, and which puzzle is in view."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from PySide6.QtCore import QObject, QTimer, Signal

from setgui.errors import UserError
from setgui.set.answers import Reveal
from setgui.set.boards.board import Board
from setgui.set.card import Card
from setgui.workspace import edits
from setgui.workspace.editor import Editor
from setgui.workspace.puzzles import Puzzle
from setgui.workspace.workspace import Step, Workspace

if TYPE_CHECKING:
    from setgui.play.set.hints import Hint
    from setgui.set.boards.picture.found import Reading
    from setgui.workspace.store import Store

P = ParamSpec("P")

_POLL_MS = 400
_RETRY_MS = 4000


class WindowState(QObject):
    puzzles_changed = Signal(object)  # the changes; none when only the history or the storage trouble is new
    decks_changed = Signal(object)  # the changes, when there are any
    deck_wanted = Signal(str, bool)  # the analyser should turn to this deck; whether it should open for that
    view_changed = Signal()  # another puzzle is in view, or it was edited or solved, or its answers hidden
    turned = Signal()  # the user asked to see a puzzle, perhaps the one already in view
    answer_wanted = Signal()  # the user asked for some of the answer, or a hint
    noticed = Signal(str, str)  # a message for the user, and its tone

    def __init__(self, editor: Editor, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.editor = editor
        self.puzzle: Puzzle | None = next(reversed(editor.workspace.puzzles.all), None)
        self._revealed: dict[int, Reveal] = {}  # by puzzle id
        self._hinted: tuple[tuple[Card, ...], Hint] | None = None  # the last hint, and the cards that it was for
        self._played_id: int | None = None
        self.behind_game = False  # whether a game or its review is in front of the puzzle
        self._batching = False
        editor.listeners.append(self._follow)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._refresh)
        self._poll.start()

    def close(self) -> None:
        self._poll.stop()
        if self._follow in self.editor.listeners:
            self.editor.listeners.remove(self._follow)

    @property
    def answers_hidden(self) -> bool:
        """Whether the puzzle in view is being played or is `behind_game`, so that nothing may show its sets."""
        return self.puzzle is not None and (self.puzzle.id == self._played_id or self.behind_game)

    @property
    def revealed(self) -> Reveal:
        """How much of its answer the puzzle in view shows."""
        return self.revealed_of(self.puzzle) if self.puzzle else Reveal.NOTHING

    def revealed_of(self, puzzle: Puzzle) -> Reveal:
        return Reveal.NOTHING if puzzle.id == self._played_id else self._revealed.get(puzzle.id, Reveal.NOTHING)

    @property
    def solved(self) -> bool:
        return self.revealed == Reveal.SETS

    @property
    def hint(self) -> Hint | None:
        """The last hint, while its puzzle is in view with the same cards."""
        if self._hinted and self.puzzle and self._hinted[0] == self.puzzle.cards and not self.answers_hidden:
            return self._hinted[1]
        return None

    @property
    def reading(self) -> Reading | None:
        """The picture that the puzzle in view was read from. Slow the first time, so ask only to show it."""
        if not (self.puzzle and self.puzzle.photo):
            return None
        from setgui.workspace.puzzle_photos import reading_of

        try:
            return reading_of(self.puzzle.photo)
        except UserError as error:
            self.noticed.emit(f"Cannot show the picture of {self.puzzle.name}. {error}", "error")
            return None

    def switch_workspace(self, store: Store) -> None:
        self._revealed.clear()
        self.editor.documents.switch_to(store)
        self.view_changed.emit()

    def set_played(self, puzzle_id: int | None) -> None:
        if puzzle_id != self._played_id:
            self._played_id, self._hinted = puzzle_id, None
            self.view_changed.emit()

    def set_behind_game(self, behind_game: bool) -> None:
        if behind_game != self.behind_game:
            self.behind_game = behind_game
            self.view_changed.emit()

    def reveal(self, wanted: Reveal) -> None:
        """Show at least this much of the answer."""
        if self.puzzle:
            self._revealed[self.puzzle.id] = max(wanted, self.revealed)
            self._hinted = None
            self.view_changed.emit()
            self.answer_wanted.emit()

    def solve(self) -> None:
        self.reveal(Reveal.SETS)

    def hide_answer(self) -> None:
        if self.puzzle:
            self._revealed.pop(self.puzzle.id, None)
            self._hinted = None
            self.view_changed.emit()

    def show_hint(self, cards: tuple[Card, ...], hint: Hint) -> None:
        """A hint tells that there is a set, and takes the place of a list of them all."""
        self._hinted = cards, hint
        for puzzle in self.editor.workspace.puzzles.all:
            if puzzle.cards == cards:
                self._revealed[puzzle.id] = min(max(self.revealed_of(puzzle), Reveal.WHETHER), Reveal.COUNT)
        self.view_changed.emit()
        self.answer_wanted.emit()

    @contextmanager
    def batch(self) -> Iterator[None]:
        """However many edits the block makes, the puzzle in view is redrawn once."""
        before, self._batching = self.puzzle, True
        try:
            yield
        finally:
            self._batching = False
            if self.puzzle != before:
                self.view_changed.emit()

    def turn_to(self, name: str) -> None:
        if puzzle := self.editor.workspace.puzzles.find(name):
            self._view(puzzle)
            self.turned.emit()

    def edit(self, edit: Callable[Concatenate[Workspace, P], Step], *args: P.args, **kwargs: P.kwargs) -> Step | None:
        """Apply an edit and turn to its puzzle, or tell the user why not."""
        return self._step(lambda: self.editor.apply(edit, *args, **kwargs))

    def undo(self) -> None:
        self._step(self.editor.undo)

    def redo(self) -> None:
        self._step(self.editor.redo)

    def add_board(self, board: Board) -> Step | None:
        earlier = self.puzzle
        if step := self.edit(edits.add_board, board, earlier):
            lines = [f"You already have this puzzle, as {step.puzzle.name}."] if step.is_empty else []
            if earlier and step.puzzle.previous and not step.is_empty:
                lines.append(f"This is the table of {earlier.name}. {step.puzzle.news}")
            self.noticed.emit("\n".join([*lines, *board.warnings]), "warning" if board.warnings else "plain")
        return step

    def _step(self, take: Callable[[], Step]) -> Step | None:
        try:
            step = take()
        except UserError as error:
            self.noticed.emit(str(error), "error")
            return None
        if step.puzzles:
            self.turn_to(step.puzzle.name)
        if step.decks:
            self.deck_wanted.emit(step.deck.name, True)
        return step

    def _refresh(self) -> None:
        self.editor.refresh()
        self._poll.setInterval(_RETRY_MS if self.editor.trouble else _POLL_MS)

    def _follow(self, step: Step) -> None:
        puzzle = self.puzzle
        for change in step.puzzles:
            before, after = change.before, change.after
            if before and not (after and _is_same_board(before, after)):
                self._revealed.pop(before.id, None)
            if before and self.puzzle and before.id == self.puzzle.id:
                puzzle = after
        if puzzle is None and (puzzles := self.editor.workspace.puzzles.all):
            gone = self.puzzle.id if self.puzzle else 0
            puzzle = next((later for later in puzzles if later.id > gone), puzzles[-1])
        self.puzzles_changed.emit(step.puzzles)
        if step.decks:
            self.decks_changed.emit(step.decks)
        self._view(puzzle)

    def _view(self, puzzle: Puzzle | None) -> None:
        if puzzle != self.puzzle:
            self.puzzle = puzzle
            if not self._batching:
                self.view_changed.emit()


def _is_same_board(before: Puzzle, after: Puzzle) -> bool:
    """Whether an edit left the same board, so that its answer may stay on show.

    It did not if the table moved on, other cards were loaded, or another program gave the id to a new puzzle.
    """
    same_history = (before.name, before.origin, before.previous) == (after.name, after.origin, after.previous)
    return before.cards == after.cards or same_history
