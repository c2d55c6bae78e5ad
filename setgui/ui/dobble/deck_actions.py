"""What can be done with decks, as the analyser's menus and buttons. The dialogs load on first use."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QWidget

from setgui.dobble.deck import Card
from setgui.dobble.making.to_print import recovery_warnings, whole_deck
from setgui.dobble.stored_deck import StoredDeck
from setgui.ui.dobble.analysis import Analysis
from setgui.ui.dobble.deck_list import DeckList
from setgui.ui.dobble.deck_page import DeckPage
from setgui.ui.dobble.importing import SAMPLES, Importer
from setgui.ui.kit.actions import add_action
from setgui.ui.kit.file_choosers import choose_to_save
from setgui.ui.kit.jobs import Jobs
from setgui.ui.kit.keys import Keys, key_text
from setgui.ui.kit.messages import open_once
from setgui.ui.kit.recent_files import DECKS, add_recent_menu
from setgui.ui.window_state import WindowState
from setgui.workspace import deck_edits
from setgui.workspace.deck_files import Saved, save_deck

_Key = QKeySequence.StandardKey
_TYPED = "typed"
_EXPORTS = "Text, one card a line (*.txt);;CSV (*.csv);;JSON (*.json);;Excel workbook (*.xlsx)"


@dataclass(frozen=True)
class Outside:
    """What the main window lends to the analyser's menus."""

    undo: QAction
    redo: QAction
    quit: QAction
    show_help: Callable[[], object]
    play: Callable[[str], object]  # with the deck of this name


class DeckActions(QObject):
    """The analyser's menu bar and its actions. `jobs` has their slow work, such as exporting."""

    def __init__(
        self,
        window: QWidget,
        state: WindowState,
        analysis: Analysis,
        importer: Importer,
        page: DeckPage,
        decks: DeckList,
        outside: Outside,
    ) -> None:
        super().__init__(window)
        self._window, self._state, self._analysis, self._importer, self._page = window, state, analysis, importer, page
        self._outside = outside
        self.jobs = Jobs(self)
        self.menu_bar = QMenuBar(window)
        self.menus = {
            title.replace("&", ""): self.menu_bar.addMenu(title) for title in ("&File", "&Edit", "&Deck", "&Help")
        }
        self._fill_file_menu(self.menus["File"])
        self._fill_edit_menu(self.menus["Edit"])
        self._fill_deck_menu(self.menus["Deck"], decks)
        self.add(self.menus["Help"], "&Rules and help", outside.show_help, "F1", _Key.HelpContents)
        page.verdict.replacements_wanted.connect(self._print_lost)
        importer.maker_wanted.connect(self._make)
        state.deck_changed.connect(self._enable)
        self._enable()

    def add(self, menu: QMenu, text: str, triggered: Callable[[], object], *keys: Keys, tip: str = "") -> QAction:
        """What is half typed into a card or a name is kept before the action runs."""

        def run() -> None:
            self._page.finish_editing()
            triggered()

        return add_action(self._window, menu, text, run, *keys, tip=tip)

    def _fill_file_menu(self, menu: QMenu) -> None:
        importer = self._importer
        self.open = self.add(menu, "&Open…", importer.choose_file, _Key.Open, tip="Text, CSV, JSON or a workbook")
        self.recent = add_recent_menu(menu, DECKS, lambda path: importer.open_files([path]))
        self.samples = menu.addMenu("Open a &sample")
        for file, name in SAMPLES.items():
            self.add(self.samples, name, partial(importer.open_sample, file))
        menu.addSeparator()
        self.export = self.add(menu, "&Export…", self._export, _Key.Save, tip="Write the deck to a file")
        self.print = self.add(menu, "&Print…", self._print_deck, _Key.Print, tip="Cards to cut out")
        menu.addSeparator()
        self.add(menu, "&Close", self._window.close, _Key.Close)
        menu.addAction(self._outside.quit)

    def _fill_edit_menu(self, menu: QMenu) -> None:
        self.undo, self.redo = self._outside.undo, self._outside.redo
        menu.addActions([self.undo, self.redo])
        menu.addSeparator()
        self.add(menu, "&Paste", lambda: self._importer.take(QApplication.clipboard().mimeData()), _Key.Paste)
        self.search = self.add(menu, "&Search", self._page.start_searching, _Key.Find)

    def _fill_deck_menu(self, menu: QMenu, decks: DeckList) -> None:
        scanner = self._importer.scanner
        self.from_photos = self.add(menu, "From ph&otos…", scanner.choose_for_new_deck, tip="Read the cards of a box")
        self.add_photos = self.add(menu, "&Add photos…", scanner.choose_more, tip="More cards, or better photos")
        self.make = self.add(menu, "&Make a deck…", self._make, tip="From your own words or pictures")
        self.type_cards = self.add(menu, "&Type cards", self._type_cards, _Key.New, tip="Type in the cards of a box")
        menu.addSeparator()
        self.play = self.add(menu, "&Play…", self._play, "Ctrl+G", tip="Play with this deck on the screen")
        self.continue_draft = self.add(menu, "&Continue making it…", self._edit_symbols)
        self.edit_symbols = self.add(menu, "Edit s&ymbols…", self._edit_symbols, tip="Change, swap or crop them")
        self.rename = self.add(menu, "Re&name", decks.rename, "F2")
        self.duplicate = self.add(menu, "&Duplicate", lambda: self._state.edit_deck(deck_edits.duplicate_deck))
        self.remove = self.add(menu, "&Remove", self._remove, _Key.Delete)
        for action in (self.rename, self.remove):
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        decks.addActions([self.rename, self.duplicate, self.remove])

    def _enable(self) -> None:
        for action in (self.rename, self.duplicate, self.remove, self.search):
            action.setEnabled(self._state.deck is not None)
        for action in (self.export, self.print, self.play):
            action.setEnabled(bool(self._state.cards))
        deck = self._state.deck
        self.add_photos.setVisible(bool(deck and deck.scan))
        self.continue_draft.setVisible(bool(deck and deck.is_draft))
        self.edit_symbols.setVisible(bool(deck and deck.cards and not deck.scan))  # its review has its own ways

    def _type_cards(self) -> None:
        deck = self._state.deck
        if not (deck and deck.origin == _TYPED and not deck.cards):
            self._state.edit(deck_edits.add_deck, StoredDeck(name="deck", origin=_TYPED))
        self._page.start_typing()

    def _remove(self) -> None:
        if step := self._state.edit_deck(deck_edits.remove_deck):
            self._state.noticed.emit(f"Removed {step.deck.name}. Undo ({key_text(_Key.Undo)}) brings it back.", "plain")

    def _make(self, word_list: str | Path = "") -> None:
        from setgui.ui.dobble.making.make import MakeDeckDialog

        maker = MakeDeckDialog(self._state, self._window)
        open_once(maker)
        if isinstance(word_list, Path):
            maker.adding.add_files([word_list])
        elif word_list:
            maker.adding.add_text(word_list)

    def _edit_symbols(self) -> None:
        from setgui.ui.dobble.making.make import MakeDeckDialog

        open_once(MakeDeckDialog(self._state, self._window, self._state.deck))

    def _play(self) -> None:
        if deck := self._state.deck:
            self._outside.play(deck.name)

    def _export(self) -> None:
        deck = self._state.deck
        if deck and (path := choose_to_save(self._window, "Export the deck", f"{deck.name}.txt", _EXPORTS)):

            def done(saved: Saved) -> None:
                text = " ".join([f"Saved {deck.name} to {path}.", *saved.notes, *saved.warnings])
                self._state.noticed.emit(text, "warning" if saved.warnings else "good")

            self.jobs.start("Exporting", partial(save_deck, deck, path), done, self._refuse)

    def _print_deck(self) -> None:
        deck = self._state.cards
        self.jobs.start(
            "Checking the deck", lambda _: whole_deck(deck), lambda chosen: self._print(None, chosen[1]), self._refuse
        )

    def _print_lost(self) -> None:
        if recovery := self._analysis.recovery:
            self._print(recovery.cards, recovery_warnings(recovery))

    def _print(self, lost: Sequence[Card] | None, notes: Sequence[str]) -> None:
        from setgui.ui.dobble.printing.print_cards import PrintCardsDialog

        if self._state.deck:
            open_once(PrintCardsDialog(self._state, self._window, lost, notes))

    def _refuse(self, message: str) -> None:
        self._state.noticed.emit(message, "error")
