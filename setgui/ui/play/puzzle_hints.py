"""Hints on the solver's table, for a puzzle that is not being played."""

from setgui.play.hints import Hint
from setgui.play.modes.mode import Cards
from setgui.ui.play.hint_marks import HintMarks
from setgui.ui.set.cards.view import CardView
from setgui.ui.window_state import WindowState


class TableHints:
    """The last hint stays marked while its puzzle is in view, unchanged and unsolved."""

    def __init__(self, state: WindowState, table: CardView) -> None:
        self._state = state
        self._hinted: tuple[Cards, Cards] = (), ()
        self.marks = HintMarks(table)
        state.view_changed.connect(self._follow)

    def show(self, board: Cards, hint: Hint) -> None:
        self._hinted = board, hint.cards
        self._mark()

    def _follow(self) -> None:
        if self._state.solved or self._state.veiled:
            self._hinted = (), ()
        self._mark()

    def _mark(self) -> None:
        board, cards = self._hinted
        self.marks.mark(cards if self._state.puzzle and self._state.puzzle.cards == board else ())
