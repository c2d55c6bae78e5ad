"""Which file the window's puzzles, decks and games go to, and what to do when they cannot."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from setgui.errors import StoreError, UserError
from setgui.files.places import data_folder, default_workspace, workspace_pointer
from setgui.progress import Progress
from setgui.ui.kit.messages import ask, show_error
from setgui.ui.kit.widgets import Banner, button
from setgui.ui.shell import Shell
from setgui.ui.window_state import WindowState
from setgui.workspace.backups import copier
from setgui.workspace.editor import Editor
from setgui.workspace.store import Store

# The window does not wait long for another program's lock: it keeps the edit and tries again.
_LOCK_WAIT_SECONDS = 1.0


def open_editor(given: Path | None) -> Editor | None:
    """The session on the given workspace, or on the usual one, or on whatever the user goes on with. None to quit."""
    path = usual = given or default_workspace()
    while True:
        try:
            editor = Editor(Store(path, _LOCK_WAIT_SECONDS), keep_unsaved=True)
        except StoreError as error:
            choices = "Start a new workspace", "Choose a file…", "Go on without storing"
            match ask(None, "Cannot open the workspace", str(error), *choices, cancel="Quit"):
                case 0:
                    names = (data_folder() / f"workspace-{number}.sqlite" for number in count(2))
                    path = next(name for name in names if not os.path.lexists(name))
                case 1:
                    path = _choose(None) or path
                case 2:
                    return Editor(keep_unsaved=True)
                case _:
                    return None
        else:
            if path != usual and not given:
                _remember(path)
            return editor


class Storage(QObject):
    """Says so for as long as something cannot be stored. `is_usual` is false for a file named at the start."""

    def __init__(self, shell: Shell, state: WindowState, is_usual: bool) -> None:
        super().__init__(shell)
        self._shell, self._state, self._editor, self._is_usual = shell, state, state.editor, is_usual
        self._banners: list[Banner] = []
        self.banner = self.new_banner()
        shell.centre.insertWidget(0, self.banner)
        shell.guards.append(self._may_close)
        state.puzzles_changed.connect(self._follow)
        self._follow()

    def new_banner(self) -> Banner:
        """For a window that lasts as long as the main one, and may cover it."""
        banner: Banner = Banner(button("Store elsewhere…", lambda: self.store_elsewhere(banner.window())))
        self._banners.append(banner)
        QTimer.singleShot(0, self, self._follow)  # once it has a parent, or it would show as a window
        return banner

    def switch(self) -> None:
        if self._may_close() and (path := _choose(self._shell)):
            self._use(path, self._shell)

    def store_elsewhere(self, parent: QWidget) -> None:
        """Go on in a new file, with all that is here."""
        if path := _choose(parent):
            try:
                copier(self._editor)(path, Progress())
            except UserError as error:
                show_error(parent, "Cannot store the workspace", str(error))
            else:
                self._use(path, parent)

    def _use(self, path: Path, parent: QWidget) -> None:
        try:
            self._state.switch_workspace(Store(path, _LOCK_WAIT_SECONDS))
        except UserError as error:
            show_error(parent, "Cannot open the workspace", str(error))
            return
        if self._is_usual:
            _remember(path)

    def _follow(self) -> None:
        store, trouble = self._editor.store, self._editor.trouble
        text = f"Your work is on screen but not stored. {trouble}" if trouble else ""
        for banner in self._banners:
            if text != banner.message.text():
                banner.say(text, "error")
        named = store and store.path.name != "workspace.sqlite"
        self._shell.setWindowTitle(f"{store.path.name} – setgui" if store and named else "setgui")

    def _may_close(self) -> bool:
        editor = self._editor
        editor.refresh()
        if not (editor.trouble and editor.documents.has_unsaved):
            return True
        text = f"Some of your work is not stored, and would be lost. {editor.trouble}"
        choice = ask(self._shell, "Quit", text, "Store elsewhere…", "Quit and lose it")
        if choice == 0:
            self.store_elsewhere(self._shell)
        return choice == 1 or not editor.documents.has_unsaved


def _choose(parent: QWidget | None) -> Path | None:
    from setgui.ui.kit.file_choosers import choose_workspace

    return choose_workspace(parent)


def _remember(path: Path) -> None:
    from setgui.files.writing import write_bytes

    with suppress(UserError):  # then the next start asks again
        write_bytes(workspace_pointer(), os.fsencode(path.absolute()), keep_old=False)
