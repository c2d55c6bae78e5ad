"""The File menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence

from setgui.errors import UserError
from setgui.ui.keeping import WorkspaceKeeper
from setgui.ui.kit.messages import open_once, show_error
from setgui.ui.kit.settings import BOARDS, add_recent_menu
from setgui.ui.opener import Opener
from setgui.ui.puzzle_view import PuzzleView
from setgui.ui.shell import Shell
from setgui.ui.window_state import WindowState
from setgui.workspace import edits

_BOARDS = "All files (*);;Lists (*.txt *.csv *.tsv *.json *.xlsx);;Saved pages (*.html *.htm *.mhtml *.mht)"
_EXPORTS = (("&Card list…", "Card list", ".txt"), ("&PNG picture…", "PNG", ".png"), ("&SVG drawing…", "SVG", ".svg"))


class FileActions:
    def __init__(
        self,
        shell: Shell,
        state: WindowState,
        opener: Opener,
        keeper: WorkspaceKeeper,
        view: PuzzleView,
        open_daily: Callable[[], None],
    ) -> None:
        self._core, self._view = state.core, view
        self._shell, self._state, self._opener = shell, state, opener
        menu, keys = shell.menus["File"], QKeySequence.StandardKey
        shell.action(menu, "&New puzzle", lambda: state.edit(edits.add_empty), keys.New)
        self.daily = shell.action(
            menu, "&Daily Set…", open_daily, "Ctrl+T", tip="Today's puzzle, or an unofficial one for any date"
        )
        self.open = shell.action(menu, "&Open…", self._open, keys.Open, tip="A card list, a saved page or a picture")
        self.recent = add_recent_menu(menu, BOARDS, lambda path: opener.open_files([path]))
        shell.action(menu, "Run &script…", self._run_script)
        menu.addSeparator()
        self.export = menu.addMenu("&Export as")
        for text, kind, suffix in _EXPORTS:
            shell.action(self.export, text, partial(self._export, kind, suffix))
        self.export.actions()[0].setShortcut(keys.Save)
        self.print = shell.action(menu, "&Print worksheets…", self._print, keys.Print)
        menu.addSeparator()
        keeper.add_actions(menu)
        menu.addSeparator()
        self.quit = shell.action(menu, "&Quit", shell.close, "Ctrl+Q")
        shell.page_changed.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        self.export.menuAction().setEnabled(self._view.showing)

    def _open(self) -> None:
        from setgui.ui.kit.file_choosers import PICTURE_PATTERNS, choose_to_open

        if path := choose_to_open(self._shell, "Open a board", f"{_BOARDS};;Pictures ({PICTURE_PATTERNS})"):
            self._opener.open_files([path])

    def _run_script(self) -> None:
        from setgui.ui.kit.file_choosers import choose_to_open

        if path := choose_to_open(self._shell, "Run a script", "All files (*)"):
            self._opener.script_opened.emit(path)

    def _print(self) -> None:
        from setgui.ui.set.worksheet_dialog import WorksheetDialog

        puzzles = self._state.editor.workspace.puzzles.all
        dialog = WorksheetDialog(puzzles, self._state.puzzle, self._core.new_seed, self._shell)
        dialog.answers_shown.connect(self._core.reveal)
        dialog.boards_kept.connect(lambda boards: self._state.edit(edits.add_boards, boards))
        open_once(dialog)

    def _export(self, kind: str, suffix: str) -> None:
        from setgui.paint.set.board_picture import save_picture
        from setgui.ui.kit.file_choosers import choose_to_save
        from setgui.workspace.card_list import DRAWN_SUFFIXES, save_card_list

        puzzle = self._state.puzzle
        if puzzle and (path := choose_to_save(self._shell, "Export", puzzle.name + suffix, f"{kind} (*{suffix})")):
            try:
                (save_picture if path.suffix.lower() in DRAWN_SUFFIXES else save_card_list)(puzzle, path)
            except UserError as error:
                show_error(self._shell, "Cannot export", str(error))
            else:
                self._shell.say(f"Saved {puzzle.name} to {path}.", "good")
