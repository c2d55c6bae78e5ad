"""Bringing in what is opened, dropped or pasted. Each is read as a job and told by its content."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QMimeData, QObject, QTimer, Signal

from setgui.language import tr
from setgui.progress import Progress
from setgui.set.boards.board import Board
from setgui.ui.kit.drops import files_in
from setgui.ui.kit.messages import ask, open_once, show_error
from setgui.ui.kit.settings import BOARDS, remember_file
from setgui.ui.shell import Shell
from setgui.ui.window_state import WindowState
from setgui.workspace import edits

if TYPE_CHECKING:
    from setgui.console.file_kinds import Identified

T = TypeVar("T")


class Opener(QObject):
    script_opened = Signal(object)  # a path
    deck_opened = Signal(object)  # a deck or a word list: its path, or its pasted text
    dobble_photos_opened = Signal(object)  # a list of paths, or of one pasted picture

    def __init__(self, shell: Shell, state: WindowState, clock: Callable[[], float]) -> None:
        super().__init__(shell)
        self._shell, self._state, self._clock = shell, state, clock
        shell.dropped.connect(self.take)

    def open_files(self, paths: Iterable[Path]) -> None:
        files = list(paths)
        for place, path in enumerate(files):
            from setgui.console.file_kinds import identify  # the readers load when the first file is opened

            self._read(
                tr("Reading {name}", name=path.name),
                partial(identify, path),
                partial(self._opened, path, files[place + 1 :]),
            )

    def take(self, data: QMimeData | None, take_list: Callable[[Board], None] | None = None) -> None:
        """Open what was dropped or pasted. `take_list`, if given, gets a plain card list in place of a new puzzle."""
        from setgui.set.boards import sources
        from setgui.ui.incoming import content_of, read_unless_dobble

        def took(board: Board | None) -> None:
            if board is None and isinstance(content, str):
                self.deck_opened.emit(content)
            elif board is None:
                self.dobble_photos_opened.emit([content])
            elif take_list and board.origin.kind == "paste":
                take_list(board)
            else:
                self.add_board(board)

        content = content_of(data) if data else ""
        if data and isinstance(content, Path):
            self.open_files(files_in(data))
        elif isinstance(content, str) and sources.is_address(content):
            QTimer.singleShot(0, self, partial(self._offer_download, content.strip()))  # let the drop end first
        elif isinstance(content, str) and not content.strip():
            self._shell.say(tr("There is nothing to paste. Copy a card list, a page's source or a picture first."))
        else:
            self._read(tr("Reading"), partial(read_unless_dobble, content), took)

    def add_board(self, board: Board) -> bool:
        """Make a puzzle of the board, and say whether it could be done.

        A picture that was hard to read opens in review, which shows its warnings. Cancel there takes it away again.
        """
        if not (board.reading and board.warnings):
            return self._state.add_board(board) is not None
        earlier, page = self._state.puzzle, self._shell.pages.currentWidget()
        if not (step := self._state.add_board(replace(board, warnings=()))):
            return False

        def discard() -> None:
            self._state.edit(edits.remove_puzzle, step.puzzle.name)
            if earlier:
                self._state.turn_to(earlier.name)
            if page:
                self._shell.show_page(page)

        self.review(None if step.is_empty else discard)
        return True

    def review(self, discard: Callable[[], None] | None = None) -> None:
        """Compare the puzzle in view with its picture."""
        from setgui.ui.set.picture.review_dialog import ReviewDialog

        if self._state.reading:
            self._shell.focus_page()
            open_once(ReviewDialog(self._state, self._shell, discard))

    def _offer_download(self, address: str) -> None:
        from setgui.set.boards.sources import read_address

        question = tr("Download the board at {address}?", address=address[:300])
        if ask(self._shell, tr("Download"), question, tr("Download")) is not None:
            self._read(tr("Downloading"), partial(read_address, address, self._clock()), self.add_board)

    def _read(self, doing: str, work: Callable[[Progress], T], done: Callable[[T], object]) -> None:
        self._shell.jobs.add(doing, work, done, partial(show_error, self._shell, tr("Cannot open")))

    def _opened(self, path: Path, later: list[Path], found: Identified) -> None:
        """`later` are the files that came with it and still wait."""
        from setgui.console.file_kinds import DobbleFile, DobblePhoto

        if isinstance(found, DobblePhoto):  # the others are more photos of the box
            self._shell.jobs.waiting.clear()
            self.dobble_photos_opened.emit([path, *later])
            return
        remember_file(BOARDS, path)
        if isinstance(found, Board):
            self.add_board(found)
        elif isinstance(found, DobbleFile):
            self.deck_opened.emit(path)
        else:
            # A script can remove puzzles and write files, so a double click alone must not run it.
            question = tr("{name} holds console commands. Run them?", name=path.name)
            if ask(self._shell, tr("Run a script"), question, tr("Run")) is not None:
                self.script_opened.emit(path)
