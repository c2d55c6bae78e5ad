"""Hints on the solver's table, for a puzzle that is not being played."""

from setgui.play.hints import Hint
from setgui.play.modes.mode import Cards
from setgui.ui.cards.view import CardView
from setgui.ui.desk import Desk
from setgui.ui.play.marks import HintMarks


class TableHints:
    """The last hint stays marked while its puzzle is in view, unchanged and unsolved."""

    def __init__(self, desk: Desk, table: CardView) -> None:
        self._desk = desk
        self._hinted: tuple[Cards, Cards] = (), ()
        self.marks = HintMarks(table)
        desk.view_changed.connect(self._follow)

    def show(self, board: Cards, hint: Hint) -> None:
        self._hinted = board, hint.cards
        self._mark()

    def _follow(self) -> None:
        if self._desk.solved or self._desk.veiled:
            self._hinted = (), ()
        self._mark()

    def _mark(self) -> None:
        board, cards = self._hinted
        self.marks.mark(cards if self._desk.puzzle and self._desk.puzzle.cards == board else ())
