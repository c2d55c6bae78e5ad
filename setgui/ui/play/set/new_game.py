"""Choosing a game of Set."""

from collections.abc import Callable

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog, QWidget

from setgui.errors import UserError
from setgui.language import tr
from setgui.play.game import AnyGame
from setgui.play.modes import CLASSIC, FIND_ALL, SET_MODES
from setgui.play.results import giving_up_warning
from setgui.play.set.mode import SetMode
from setgui.ui.kit.settings import settings, text_setting
from setgui.ui.kit.widgets import STRETCH, Banner, button, column, fit_to_screen, label, row
from setgui.ui.play.mode_chooser import ModeChooser
from setgui.ui.play.players_editor import GameSetup
from setgui.ui.play.set.claims import paint_cards
from setgui.ui.play.views import Setup
from setgui.wording import excerpt
from setgui.workspace.puzzles import Puzzle

_EXAMPLE_WIDTH = 190


class NewGameDialog(QDialog):
    """Find all is of `puzzle` or, if there is none, of a new one."""

    def __init__(
        self,
        puzzle: Puzzle | None,
        in_progress: AnyGame | None,
        start: Callable[[SetMode, Setup], None],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._puzzle, self._start_game = puzzle, start
        self.setWindowTitle(tr("Play Set"))
        self.modes = ModeChooser(list(SET_MODES.values()), _paint_example, _EXAMPLE_WIDTH, self._describe)
        self.side = GameSetup(tr("Each person gets a key and a button, to call “Set!” before picking."))
        self.players, self.seed = self.side.players, self.side.seed
        self.problem = Banner()
        self.start_button = button(tr("Start"), self._start, "primary")
        self.start_button.setDefault(True)
        modes = column(label(tr("Game"), "heading"), self.modes, spacing=4)
        buttons = row(STRETCH, button(tr("Cancel"), self.reject), self.start_button)
        self.setLayout(column(row(modes, self.side, spacing=18), self.problem, buttons, margin=12))
        fit_to_screen(self, 900, 480)
        self.modes.changed.connect(lambda: self.side.set_dealt(not self.mode.of_puzzle))
        self.modes.activated.connect(self.start_button.click)
        self.modes.choose(SET_MODES.get(text_setting("play/mode"), FIND_ALL if puzzle else CLASSIC))
        self.modes.setFocus()
        self.problem.say(giving_up_warning(in_progress))

    @property
    def mode(self) -> SetMode:
        return self.modes.mode

    def _describe(self, mode: SetMode) -> str:
        if not mode.of_puzzle:
            return tr(mode.summary)
        if self._puzzle:
            return tr("Find every set of “{puzzle}”. The cards stay.", puzzle=excerpt(self._puzzle.title, 40))
        return tr("Find the six sets of a new puzzle. The cards stay.")

    def _start(self) -> None:
        try:
            setup = self.side.setup()
        except UserError as error:
            self.problem.say(str(error), "error")
            return
        settings().setValue("play/mode", self.mode.name)
        self.accept()
        self._start_game(self.mode, setup)


def _paint_example(painter: QPainter, room: QRect, mode: SetMode) -> None:
    paint_cards(painter, room, mode.cards_of(mode.example))
