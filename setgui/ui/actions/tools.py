"""The Tools and Help menus."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from setgui.ui.console.panel import ConsolePanel
from setgui.ui.kit.dock import Dock
from setgui.ui.kit.messages import open_once
from setgui.ui.shell import Shell

if TYPE_CHECKING:
    from setgui.ui.dobble.analyser import Analyser
    from setgui.ui.help import HelpWindow


class ToolActions:
    def __init__(self, shell: Shell, console: ConsolePanel, dock: Dock) -> None:
        self._shell, self._console, self._dock = shell, console, dock
        self.analyser: Analyser | None = None
        self.help: HelpWindow | None = None
        shell.action("Tools", "&Console", self.focus_console, "Ctrl+L")
        self.dobble = shell.action(
            "Tools", "&Dobble…", self._show_analyser, "Ctrl+B", tip="Check a deck, find its lost cards, or make one"
        )
        shell.action("Help", "&Rules and help", self._show_help, "F1", QKeySequence.StandardKey.HelpContents)
        shell.action("Help", "&About setgui", self._show_about)
        shell.guards.append(lambda: self.analyser is None or self.analyser.close())

    def focus_console(self) -> None:
        self._dock.reveal()
        self._console.setFocus()

    def run_script(self, path: Path) -> None:
        from setgui.console.scripts import load_command

        self.focus_console()
        self._console.runner.submit(load_command(path))

    def open_deck(self, path: Path) -> None:
        self._show_analyser().open_file(path)

    def _show_analyser(self) -> Analyser:
        from setgui.ui.dobble.analyser import Analyser

        self.analyser = self.analyser or Analyser(self._shell)
        self.analyser.show()
        self.analyser.raise_()
        self.analyser.activateWindow()
        return self.analyser

    def _show_help(self) -> None:
        from setgui.ui.help import HelpWindow

        self.help = self.help or HelpWindow(self._shell)
        self.help.show()
        self.help.activateWindow()

    def _show_about(self) -> None:
        from setgui.ui.help import about_box

        open_once(about_box(self._shell))
