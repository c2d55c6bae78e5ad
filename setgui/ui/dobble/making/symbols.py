"""Where the user gives the symbols of a new deck."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QWidget

from setgui.dobble.making.lists import read_list
from setgui.dobble.making.pictures import SUFFIXES, read_pictures
from setgui.dobble.making.symbols import Supply
from setgui.ui.kit import messages
from setgui.ui.kit.messages import prepare_file_chooser
from setgui.ui.kit.settings import text_setting
from setgui.ui.kit.widgets import STRETCH, button, column, label, row
from setgui.ui.kit.worker import Worker
from setgui.wording import counted


class SymbolsPanel(QWidget):
    """Words and emoji as text, and pictures from files. `worker` reads the files."""

    changed = Signal()
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.worker = Worker(self)
        self._pictures = Supply()
        self._list_warnings: tuple[str, ...] = ()  # until the text is next changed
        self.words = QPlainTextEdit(tabChangesFocus=True)
        self.words.setAccessibleName("Words and emoji")
        self.words.setPlaceholderText(
            "Type words or emoji, one a line, or add files. With none, you get built-in pictures."
        )
        self.words.setAcceptDrops(False)  # a dropped file is for the dialog to read, not a name to insert
        self.words.setMinimumHeight(60)
        self.words.textChanged.connect(self._edited)
        self.words.setProperty("role", "field")
        heading = label("S&ymbols", "heading")
        heading.setBuddy(self.words)
        self.list_button = button("Add a &list…", self._choose_list)
        self.pictures_button = button("&Pictures…", self._choose_pictures)
        self.folder_button = button("&Folder…", self._choose_folder)
        self.folder_button.setToolTip("Add all the pictures in a folder")
        self.picture_count = label(role="muted")
        self.remove_button = button("&Remove", lambda: self._hold(Supply()), "quiet")
        adders = row(self.list_button, self.pictures_button, self.folder_button)
        self.setLayout(column(row(heading, STRETCH, self.picture_count, self.remove_button), self.words, adders))
        self._hold(Supply())

    @property
    def from_files(self) -> Supply:
        """The pictures, and the warnings from reading any file."""
        return self._pictures._replace(warnings=self._pictures.warnings + self._list_warnings)

    def add_files(self, paths: Sequence[Path]) -> None:
        """Pictures and folders of them, or one list."""
        if len(paths) == 1 and not paths[0].is_dir() and paths[0].suffix.lower() not in SUFFIXES:
            self.worker.start("Reading the list", lambda _: read_list(paths[0]), self._add_words, self.failed.emit)
        elif paths:
            self.worker.start(
                "Reading pictures", lambda progress: read_pictures(paths, progress), self._add, self.failed.emit
            )

    def _add_words(self, supply: Supply) -> None:
        if not supply.symbols:
            self.failed.emit("That list is empty. Choose a text file with one symbol on each line.")
            return
        self.words.appendPlainText("\n".join(symbol.name for symbol in supply.symbols))
        self._list_warnings = supply.warnings

    def _edited(self) -> None:
        self._list_warnings = ()
        self.changed.emit()

    def _add(self, supply: Supply) -> None:
        symbols, warnings = self._pictures.symbols + supply.symbols, self._pictures.warnings + supply.warnings
        self._hold(Supply(tuple(dict.fromkeys(symbols)), tuple(dict.fromkeys(warnings))))

    def _hold(self, supply: Supply) -> None:
        self._pictures = supply
        self.picture_count.setText(counted(len(supply.symbols), "picture") if supply.symbols else "")
        self.remove_button.setVisible(any(supply))
        self.changed.emit()

    def _choose_list(self) -> None:
        if path := messages.choose_to_open(
            self, "Add a list of symbols", "Lists (*.txt *.csv *.tsv *.xlsx);;All files (*)"
        ):
            self.add_files([path])

    def _choose_pictures(self) -> None:
        kinds = f"Pictures ({' '.join(f'*{suffix}' for suffix in SUFFIXES)})"
        prepare_file_chooser()
        names, _ = QFileDialog.getOpenFileNames(self, "Add pictures", text_setting("files/folder"), kinds)
        self.add_files([Path(name) for name in names])

    def _choose_folder(self) -> None:
        prepare_file_chooser()
        if name := QFileDialog.getExistingDirectory(self, "Add a folder of pictures", text_setting("files/folder")):
            self.add_files([Path(name)])
