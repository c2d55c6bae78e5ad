"""The ways in which symbols come into the maker: typed, pasted, dropped, from files, or built in."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from setgui.dobble.making.draft import Addition
from setgui.dobble.making.lists import parse_list, read_list
from setgui.dobble.making.symbol_pictures import SUFFIXES, read_pictures, symbol_name
from setgui.dobble.making.symbols import Supply, Symbol
from setgui.errors import UserError
from setgui.files.encodings import UnclearEncodingError
from setgui.progress import Progress
from setgui.ui.dobble.making.chooser import PICTURE_KINDS, PictureChooser
from setgui.ui.dobble.making.clipboard import image_in, image_symbol, text_in
from setgui.ui.dobble.making.stored_lines import StoredLine
from setgui.ui.kit import messages
from setgui.ui.kit.drops import files_in
from setgui.ui.kit.file_choosers import choose_folder, choose_several
from setgui.ui.kit.jobs import Jobs
from setgui.ui.kit.widgets import button, row
from setgui.ui.window_state import WindowState
from setgui.wording import counted, excerpt
from setgui.workspace import draft_edits
from setgui.workspace.workspace import Step, Workspace

T = TypeVar("T")

_KINDS = f"All files (*);;Lists (*.txt *.csv *.tsv *.xlsx *.json);;{PICTURE_KINDS}"
_SEVERAL_IN_A_LINE = re.compile(r"(?:[,;、，].*){2}|\t")

_SupplyEdit = Callable[[Workspace, str, Supply, Addition], Step]


class AddBar(QWidget):
    """`worker` reads what is added."""

    added = Signal()

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self._waiting: list[Callable[[], None]] = []  # what came while something else was being read
        self._unseen_warnings: tuple[str, ...] = ()  # of a note that the next one replaces at once
        self.jobs = Jobs(self)
        self.line = _AddLine("A symbol to add", "Type a word or emoji, then Enter")
        self.line.setToolTip("For a symbol with two faces, type chat = cat")
        self.add_button = button("&Add", self.add_typed)
        self.paste_button = button("&Paste", self.paste)
        self.paste_button.setToolTip("Add the list, the cells or the picture that you have copied")
        self.files_button = button("&Files…", self._choose_files)
        self.files_button.setToolTip("Add pictures, or a list of words: text, CSV, JSON or a workbook")
        self.folder_button = button("F&older…", self._choose_folder)
        self.folder_button.setToolTip("Add all the pictures in a folder")
        self.built_in_button = button("&Built-in…", self._choose_built_in)
        self.built_in_button.setToolTip("Search the built-in pictures and emoji")
        buttons = self.add_button, self.paste_button, self.files_button, self.folder_button, self.built_in_button
        self.setLayout(row(self.line, *buttons, spacing=6))
        self.line.textEdited.connect(lambda text: state.edit_draft(draft_edits.type_symbol, text))
        self.line.returnPressed.connect(self.add_typed)
        self.line.more_pasted.connect(self.paste)
        self.jobs.cancelled.connect(self._waiting.clear)
        state.deck_changed.connect(self._follow)
        self._follow()

    def add_typed(self) -> None:
        text = self.line.text()
        if _SEVERAL_IN_A_LINE.search(text):
            self.add_text(text, "the typed list")
        elif text.strip() and self._state.edit_draft(draft_edits.add_typed, text):
            self.added.emit()
        self.line.setFocus()

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData())

    def take(self, data: QMimeData) -> None:
        if files := files_in(data):
            self.add_files(files)
        elif text := text_in(data):
            self.add_text(text)
        elif image := image_in(data):
            self._start("Reading the picture", lambda _: [image_symbol(image)], self._add_symbols)
        else:
            self._refuse("There is nothing to paste. Copy a list, some cells or a picture first.")

    def add_text(self, text: str, source: str = "the pasted list") -> None:
        self._read_list(Addition(source, text=text), draft_edits.add_supply)

    def add_files(self, paths: Sequence[Path]) -> None:
        """Lists, pictures and folders of pictures."""
        pictures = [path for path in paths if path.is_dir() or path.suffix.lower() in SUFFIXES]
        self._state.suggest_draft_name(symbol_name(paths[0] if len(paths) == 1 else paths[0].parent))
        if pictures:
            addition = Addition(excerpt(pictures[0].name) if len(pictures) == 1 else counted(len(pictures), "file"))
            self._start(
                "Reading pictures",
                lambda progress: read_pictures(pictures, progress),
                lambda supply: self._add_supply(supply, addition, draft_edits.add_supply),
            )
        for path in paths:  # lists last, since only the last note has the ways to read a list otherwise
            if path not in pictures:
                self._read_list(Addition(excerpt(path.name), path=str(path.absolute())), draft_edits.add_supply)

    def read_again(self, addition: Addition) -> None:
        self._read_list(addition, draft_edits.read_again)

    def _read_list(self, addition: Addition, edit: _SupplyEdit) -> None:
        def read(progress: Progress) -> Supply | UnclearEncodingError:
            try:
                return _listed_symbols(addition, progress)
            except UnclearEncodingError as unclear:
                return unclear

        def done(result: Supply | UnclearEncodingError) -> None:
            if isinstance(result, Supply):
                self._add_supply(result, addition, edit)
            elif encoding := messages.ask_encoding(self, "Add a list", addition.source, result.samples):
                self._read_list(replace(addition, encoding=encoding), edit)

        self._start("Reading the list", read, done)

    def _start(self, doing: str, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        def finish(result: T) -> None:
            done(result)
            if self._waiting and not self.jobs.busy:
                self._waiting.pop(0)()

        if self.jobs.busy:
            self._waiting.append(lambda: self._start(doing, work, done))
        else:
            self.jobs.start(doing, work, finish, self._refuse)

    def _add_supply(self, supply: Supply, addition: Addition, edit: _SupplyEdit) -> None:
        earlier, self._unseen_warnings = self._unseen_warnings, ()
        if self._state.edit_draft(edit, supply._replace(warnings=(*earlier, *supply.warnings)), addition):
            self.added.emit()
            if self._waiting and (note := self._state.draft.addition):
                self._unseen_warnings = note.warnings

    def _add_symbols(self, symbols: list[Symbol]) -> None:
        if self._state.edit_draft(draft_edits.add_symbols, symbols):
            self.added.emit()

    def _refuse(self, message: str) -> None:
        """Show an error, and drop the additions that wait: their messages would replace it."""
        if self._waiting:
            message += " What came after it was not added."
            self._waiting.clear()
        self._state.noticed.emit(message, "error")

    def _follow(self) -> None:
        if self.line.text() != self._state.draft.typed:
            self.line.setText(self._state.draft.typed)
        self.add_button.setEnabled(bool(self.line.text().strip()))

    def _choose_files(self) -> None:
        if paths := choose_several(self, "Add a list, or pictures", _KINDS):
            self.add_files(paths)

    def _choose_folder(self) -> None:
        if folder := choose_folder(self, "Add a folder of pictures"):
            self.add_files([folder])

    def _choose_built_in(self) -> None:
        chooser = PictureChooser(self, "Add built-in pictures and emoji", many=True)
        chooser.chosen.connect(self._add_symbols)
        messages.open_once(chooser)


class _AddLine(StoredLine):
    more_pasted = Signal()  # the clipboard holds a list, files or a picture, which a line cannot take

    def keyPressEvent(self, event: QKeyEvent) -> None:
        data = QApplication.clipboard().mimeData() if event.matches(QKeySequence.StandardKey.Paste) else None
        if data and (files_in(data) or len(text_in(data).strip().splitlines()) != 1):
            self.more_pasted.emit()
        else:
            super().keyPressEvent(event)


def _listed_symbols(addition: Addition, progress: Progress) -> Supply:
    if addition.path:
        supply = read_list(Path(addition.path), progress, encoding=addition.encoding, whole_lines=addition.whole_lines)
    else:
        supply = parse_list(addition.text, addition.source, whole_lines=addition.whole_lines)
    if not supply.symbols:
        raise UserError(f"There are no symbols in {addition.source}. Put one on each line.")
    return supply
