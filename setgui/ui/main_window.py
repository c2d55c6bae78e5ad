"""The main window. It wires the parts together and holds no logic."""

from PySide6.QtCore import Qt

from setgui.ui.actions.daily import DailyActions
from setgui.ui.actions.dobble_playing import DobblePlayActions
from setgui.ui.actions.editing import EditActions
from setgui.ui.actions.files import FileActions
from setgui.ui.actions.phones import PhoneActions
from setgui.ui.actions.playing import PlayActions
from setgui.ui.actions.presenting import PresentingActions
from setgui.ui.actions.puzzles import PuzzleActions
from setgui.ui.actions.real_table import TableActions
from setgui.ui.actions.tools import ToolActions
from setgui.ui.actions.viewing import ViewActions
from setgui.ui.console.console_panel import ConsolePanel
from setgui.ui.keeping import WorkspaceKeeper
from setgui.ui.kit.widgets import button
from setgui.ui.opener import Opener
from setgui.ui.set.board.welcome import WelcomePage
from setgui.ui.set.puzzle_list import PuzzlePanel
from setgui.ui.set.puzzle_page import PuzzlePage
from setgui.ui.set.solution_panel import SolutionPanel
from setgui.ui.shell import Dock, Shell
from setgui.ui.window_state import WindowState
from setgui.workspace import edits
from setgui.workspace.core import Core


class MainWindow(Shell):
    def __init__(self, core: Core, *, usual_workspace: bool = True) -> None:
        super().__init__()
        state = self.state = WindowState(core, self)
        self.opener = Opener(self, state, core.clock)
        self.keeper = WorkspaceKeeper(self, state, usual_workspace)
        self.page = PuzzlePage(state)
        self.puzzles = PuzzlePanel(state)
        self.solution = SolutionPanel(state)
        self.console = ConsolePanel(state)
        self._add_docks()
        self._add_actions(core)
        self._connect(core)
        self.restore_layout()
        self.pages.addWidget(self.welcome)
        self.pages.addWidget(self.page)
        self._show_puzzle()
        self.play_actions.restore_game()
        self.focus_page()

    def _add_docks(self) -> None:
        self.new_button = button("New", lambda: self.state.edit(edits.add_empty), "quiet")
        self.hide_button = button("Hide", self.state.hide_answer, "quiet")
        self.hide_button.hide()
        self.puzzle_dock = Dock("Puzzles", self.puzzles, self.new_button)
        self.solution_dock = Dock("Solution", self.solution, self.hide_button)
        self.console_dock = Dock("Console", self.console)
        self.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, self.puzzle_dock)
        self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.solution_dock)
        self.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, self.console_dock)

    def _add_actions(self, core: Core) -> None:
        state = self.state
        play = self.play_actions = PlayActions(self, state, core)
        dobble = self.dobble_actions = DobblePlayActions(self, play, core)
        self.phone_actions = PhoneActions(self, core)
        daily = self.daily_actions = DailyActions(self, state, self.opener, play)
        files = self.file_actions = FileActions(self, state, self.opener, self.keeper, core, daily.open_dialog)
        self.edit_actions = EditActions(self, state, self.opener, self.page.table)
        shared = self.edit_actions.undo, self.edit_actions.redo, files.quit
        self.table_actions = TableActions(self, state, self.opener, self.page)
        puzzles = self.puzzle_actions = PuzzleActions(self, state, self.puzzles, self.puzzle_dock, core.new_seed)
        tools = self.tool_actions = ToolActions(
            self, state, self.keeper, self.console, self.console_dock, play, dobble, shared
        )
        self.view_actions = ViewActions(self, [self.puzzle_dock, self.solution_dock, self.console_dock])
        answers = [puzzles.whether, puzzles.count, play.hint, puzzles.solve]
        self.presenting_actions = PresentingActions(self, state, self.page, answers)
        ways_in = [files.daily, files.open, puzzles.deal, puzzles.pick]
        self.fill_toolbar(ways_in, [puzzles.solve, play.hint, play.play], [tools.dobble], primary=puzzles.solve)
        offers = [*ways_in, play.play, dobble.play, tools.dobble]
        self.welcome = WelcomePage(daily.panel, offers, {dobble.play: dobble.size_buttons()})

    def _connect(self, core: Core) -> None:
        state = self.state
        state.turned.connect(self._show_puzzle)
        state.view_changed.connect(self._follow)
        state.answer_revealed.connect(self._show_answer)
        core.hints.listeners.append(state.show_hint)
        self.opener.script_opened.connect(self.tool_actions.run_script)
        self.opener.deck_opened.connect(self.tool_actions.open_deck)
        self.opener.dobble_photos_opened.connect(self.tool_actions.read_photos)
        self.page.pick_button.clicked.connect(self.puzzle_actions.pick.trigger)
        self.play_actions.left_game.connect(self._show_puzzle)
        self.solution.list.lit.connect(self.page.light)
        self.solution.list.chosen.connect(self.page.table.select)
        self.solution.hint_button.clicked.connect(self.play_actions.hint.trigger)
        self.solution.titled.connect(self.solution_dock.heading.setText)
        self.console.game_shown.connect(self.tool_actions.focus_console)
        self.console.prompt.escaped.connect(self._leave_console)
        self.closed.connect(self.console.runner.cancel)
        self.closed.connect(state.close)

    def _show_puzzle(self) -> None:
        self.say("")
        self.show_page(self.page if self.state.puzzle else self.welcome)

    def _show_answer(self) -> None:
        if not self.docks_hidden:
            self.solution_dock.reveal()

    def _leave_console(self) -> None:
        if self.docks_hidden:
            self.console_dock.hide()
        self.focus_page()

    def _follow(self) -> None:
        self.hide_button.setVisible(bool(self.state.revealed))
        if self.pages.currentWidget() is (self.welcome if self.state.puzzle else self.page):
            self._show_puzzle()
