"""The analyser: the dialog for Dobble decks, its menus, and its page for when there is no deck."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QHideEvent, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QFrame, QMenu, QMenuBar, QStackedWidget, QWidget

from setgui.dobble.deck import Card
from setgui.dobble.making.to_print import recovery_warnings, whole_deck
from setgui.dobble.stored_deck import StoredDeck
from setgui.language import later, tr
from setgui.paint.lettering import print_font
from setgui.ui.actions.editing import EditActions
from setgui.ui.actions.files import FileActions
from setgui.ui.actions.help import HELP_KEYS, open_manual
from setgui.ui.dobble.analysis import Analysis
from setgui.ui.dobble.deck_list import DeckList
from setgui.ui.dobble.deck_page import DeckPage, DraftPage
from setgui.ui.dobble.importing import SAMPLES, Importer
from setgui.ui.dobble.panels import Note
from setgui.ui.keeping_dialogs import RemovedDialog
from setgui.ui.kit.actions import action_button, add_action
from setgui.ui.kit.drops import accept_as_copy, has_content
from setgui.ui.kit.file_choosers import choose_to_save
from setgui.ui.kit.jobs import BusyBar, Jobs
from setgui.ui.kit.keys import Keys, add_shortcut, key_text
from setgui.ui.kit.messages import open_once
from setgui.ui.kit.saving import Saving
from setgui.ui.kit.settings import DECKS, add_recent_menu
from setgui.ui.kit.widgets import STRETCH, Banner, button, column, fit_to_screen, label, row
from setgui.ui.window_state import WindowState
from setgui.workspace import deck_edits
from setgui.workspace.deck_files import Saved, save_deck

_Key = QKeySequence.StandardKey
_MENUS = later("&File"), later("&Edit"), later("&Deck"), later("&Help")
_TOUR = ("box", "typo", "home-made")


@dataclass(frozen=True)
class Outside:
    """What the main window lends to the analyser's menus."""

    files: FileActions
    edits: EditActions
    go_home: Callable[[], object]
    play: Callable[[str], object]  # with the deck of this name


class Analyser(QDialog):
    """`trouble` is the banner that says when work cannot be stored."""

    activation_changed = Signal()  # it came to the front, or left it

    def __init__(self, state: WindowState, trouble: Banner, parent: QWidget, outside: Outside) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAcceptDrops(True)
        print_font()  # loaded here, before any thread wants it
        self.state = state
        self.analysis = Analysis(state)
        self.importer = Importer(self, state, lambda words: self.deck_actions.open_maker(words))
        self.decks = DeckList(state)
        self._go_home = outside.go_home
        self.home_button = button(tr("‹ Home"), self._leave, "quiet")
        self.page = DeckPage(state, self.analysis, self.importer, lambda: self.deck_actions.print_lost())
        self.deck_actions: DeckActions = DeckActions(self, outside)
        self.start = StartPage(self.deck_actions, self.importer.open_sample)
        self.draft_page = DraftPage(self.deck_actions.continue_draft.trigger)
        self.notice = Banner(button(tr("Dismiss"), lambda: self.notice.say(""), "quiet"))
        self._jobs = self.importer.jobs, self.importer.scanner.jobs, self.deck_actions.jobs
        self._add_actions()
        self.trouble = trouble
        self._lay_out()
        fit_to_screen(self, 1240, 780)

        state.history_moved.connect(self._tell_of_undo)
        state.editing_ends.connect(self.page.finish_editing)
        state.deck_changed.connect(self._follow)
        self.decks.clicked.connect(self._follow)  # from the start page, to the deck that is in view already
        self.importer.imported.connect(self._show_deck)
        self._follow()

    def _add_actions(self) -> None:
        actions = self.deck_actions
        add_shortcut(self, lambda: self.page.turn_tab(+1), "Ctrl+Tab")  # tabs hear these only while they have the focus
        add_shortcut(self, lambda: self.page.turn_tab(-1), "Ctrl+Shift+Tab")
        self.photos_button = action_button(actions.from_photos, "primary", tr("From photos…"))  # O opens a deck
        self.make_button = action_button(actions.make)
        self.open_button = button(tr("&Open…"), actions.open)
        self.type_button = action_button(actions.type_cards)
        self.ways_in = column(self.photos_button, self.make_button, self.open_button, self.type_button)
        self.export_button = button(tr("Export…"), actions.export)  # its access key is the Edit menu's
        self.print_button = button(tr("&Print…"), actions.print)
        self.edit_symbols_button = action_button(actions.edit_symbols)
        self.add_photos_button = action_button(actions.add_photos, text=tr("Add photos…"))  # A adds a card
        self.play_button = action_button(actions.play, text=tr("Play…"))  # P prints
        deck_buttons = self.add_photos_button, self.edit_symbols_button, self.export_button, self.print_button
        for each in (*deck_buttons, self.play_button):
            self.page.buttons.addWidget(each)

    def _lay_out(self) -> None:
        side = QWidget()
        side.setLayout(
            column(row(label(tr("Decks"), "heading"), STRETCH, self.home_button), self.decks, self.ways_in, margin=12)
        )
        side.setFixedWidth(self.fontMetrics().horizontalAdvance("n") * 29)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start)
        self._pages.addWidget(self.page)
        self._pages.addWidget(self.draft_page)
        busy = map(BusyBar, self._jobs)
        centre = column(self._pages, self.trouble, self.notice, *busy, spacing=8, margin=12)  # below: the tabs stay put
        centre.setStretchFactor(self._pages, 1)
        table = QFrame()
        table.setProperty("role", "table")
        table.setLayout(centre)
        layout = row(side, table, spacing=0)
        layout.setMenuBar(self.deck_actions.menu_bar)
        self.setLayout(layout)

    def show_start(self) -> None:
        """Offer the ways to bring in a deck, until one is turned to."""
        self._pages.setCurrentWidget(self.start)
        self.start.open_button.setFocus()

    def _leave(self) -> None:
        self.close()
        self._go_home()

    def _follow(self) -> None:
        self.notice.say("")
        self._show_deck()

    def _show_deck(self) -> None:
        deck = self.state.deck
        for each in (self.export_button, self.print_button):
            each.setEnabled(bool(deck and deck.cards))
        if deck and deck.is_draft:
            self.draft_page.show_draft(deck)
            self._pages.setCurrentWidget(self.draft_page)
        else:
            self._pages.setCurrentWidget(self.page if deck else self.start)
        self.setWindowTitle(tr("{name} – Dobble", name=deck.name.replace("[*]", "[*][*]")) if deck else tr("Dobble"))

    def _tell_of_undo(self, sentence: str) -> None:
        if self.isVisible():
            self.notice.say(sentence, "plain")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc stops slow work and ends a search. It does not close this window, as it would another dialog."""
        if event.key() == Qt.Key.Key_Escape:
            self.page.search.clear()
            for jobs in self._jobs:
                jobs.cancel()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.activation_changed.emit()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not event.source() and has_content(event.mimeData()):
            accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        accept_as_copy(event)
        self.importer.take(event.mimeData())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.analysis.set_active(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.page.finish_editing()
        self.analysis.set_active(False)
        super().hideEvent(event)
        self.activation_changed.emit()


class DeckActions:
    """The analyser's menu bar and its actions. `jobs` has their slow work, such as exporting."""

    def __init__(self, window: Analyser, outside: Outside) -> None:
        self._window, self._outside = window, outside
        self._state, self._importer, self._page = window.state, window.importer, window.page
        self.jobs = Jobs(window)
        self.menu_bar = QMenuBar(window)
        self.menus = {title.replace("&", ""): self.menu_bar.addMenu(tr(title)) for title in _MENUS}
        self._fill_file_menu(self.menus["File"])
        self._fill_edit_menu(self.menus["Edit"])
        self._fill_deck_menu(self.menus["Deck"], window.decks)
        self.add(self.menus["Help"], tr("&Manual"), partial(open_manual, window), *HELP_KEYS)
        window.state.deck_changed.connect(self._enable)
        self._enable()

    def add(self, menu: QMenu, text: str, triggered: Callable[[], object], *keys: Keys, tip: str = "") -> QAction:
        """What is half typed into a card or a name is kept before the action runs."""

        def run() -> None:
            self._page.finish_editing()
            triggered()

        return add_action(self._window, menu, text, run, *keys, tip=tip)

    def _fill_file_menu(self, menu: QMenu) -> None:
        importer, files = self._importer, self._outside.files
        menu.addAction(files.open)
        self.recent = add_recent_menu(menu, DECKS, lambda path: importer.open_files([path]))
        self.samples = menu.addMenu(tr("Open a &sample"))
        for file, name in SAMPLES.items():
            self.add(self.samples, tr(name), partial(importer.open_sample, file))
        menu.addSeparator()
        menu.addActions([files.export, files.print])
        menu.addSeparator()
        self.removed = self.add(
            menu,
            tr("Recently re&moved…"),
            lambda: open_once(RemovedDialog(self._window, self._state)),
            tip=tr("Bring back a puzzle or a deck"),
        )
        menu.addSeparator()
        self.add(menu, tr("&Close"), self._window.close, _Key.Close)
        menu.addAction(files.quit)

    def _fill_edit_menu(self, menu: QMenu) -> None:
        self.undo, self.redo = self._outside.edits.undo, self._outside.edits.redo
        menu.addActions([self.undo, self.redo])
        menu.addSeparator()
        self.add(menu, tr("&Paste"), lambda: self._importer.take(QApplication.clipboard().mimeData()), _Key.Paste)
        self.search = self.add(menu, tr("&Search"), self._page.start_searching, _Key.Find)

    def _fill_deck_menu(self, menu: QMenu, decks: DeckList) -> None:
        scanner = self._importer.scanner
        self.from_photos = self.add(
            menu, tr("From ph&otos…"), scanner.choose_for_new_deck, tip=tr("Read the cards of a box")
        )
        self.add_photos = self.add(
            menu, tr("&Add photos…"), scanner.choose_more, tip=tr("More cards, or better photos")
        )
        self.make = self.add(menu, tr("&Make a deck…"), self.open_maker, tip=tr("From your own words or pictures"))
        self.type_cards = self.add(
            menu, tr("&Type cards"), self._type_cards, _Key.New, tip=tr("Type in the cards of a box")
        )
        menu.addSeparator()
        self.play = self.add(menu, tr("&Play…"), self._play, "Ctrl+G", tip=tr("Play with this deck on the screen"))
        self.continue_draft = self.add(menu, tr("&Continue making it…"), self._edit_symbols)
        self.edit_symbols = self.add(
            menu, tr("Edit s&ymbols…"), self._edit_symbols, tip=tr("Change, swap or crop them")
        )
        self.rename = self.add(menu, tr("Re&name"), decks.rename, "F2")
        self.duplicate = self.add(menu, tr("&Duplicate"), lambda: self._state.edit_deck(deck_edits.duplicate_deck))
        self.remove = self.add(menu, tr("&Remove"), self._remove, _Key.Delete)
        for action in (self.rename, self.remove):
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        decks.addActions([self.rename, self.duplicate, self.remove])

    def _enable(self) -> None:
        for action in (self.rename, self.duplicate, self.remove, self.search):
            action.setEnabled(self._state.deck is not None)
        self.play.setEnabled(bool(self._state.cards))
        deck = self._state.deck
        is_scanned = bool(deck and deck.scan)
        if is_scanned:  # it goes first: with both buttons shown, even for a moment, the window would grow
            self.edit_symbols.setVisible(False)
        self.add_photos.setVisible(is_scanned)
        self.continue_draft.setVisible(bool(deck and deck.is_draft))
        self.edit_symbols.setVisible(bool(deck and deck.cards and not is_scanned))  # its review has its own ways

    def _type_cards(self) -> None:
        deck = self._state.deck
        if not (deck and deck.origin == "typed" and not deck.cards):
            self._state.edit(deck_edits.add_deck, StoredDeck(name="deck", origin="typed"))
        self._page.start_typing()

    def _remove(self) -> None:
        if step := self._state.edit_deck(deck_edits.remove_deck):
            text = tr("Removed {name}. Undo ({key}) brings it back.", name=step.deck.name, key=key_text(_Key.Undo))
            self._state.noticed.emit(text, "plain")

    def open_maker(self, word_list: str | Path = "") -> None:
        """For a new deck, perhaps of the words in a text or a file."""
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

    def open(self) -> None:
        self._page.finish_editing()
        self._importer.choose_file()

    def export(self) -> None:
        self._page.finish_editing()
        deck = self._state.deck
        kinds = f"{tr('Text, one card a line')} (*.txt);;CSV (*.csv);;JSON (*.json);;{tr('Excel workbook')} (*.xlsx)"
        if deck and (path := choose_to_save(self._window, tr("Export the deck"), f"{deck.name}.txt", kinds)):
            saving = Saving(path)

            def done(saved: Saved) -> None:
                said = [tr("Saved {name} to {path}.", name=deck.name, path=path), *saved.notes, *saved.warnings]
                saving.tell(self._window.notice, " ".join(said), "warning" if saved.warnings else "good")

            self.jobs.start(tr("Exporting"), partial(saving.noting(save_deck), deck, path), done, self._refuse)

    def print(self) -> None:
        self._page.finish_editing()
        deck = self._state.cards
        self.jobs.start(
            tr("Checking the deck"),
            lambda _: whole_deck(deck),
            lambda chosen: self._print(None, chosen[1]),
            self._refuse,
        )

    def print_lost(self) -> None:
        if recovery := self._window.analysis.recovery:
            self._print(recovery.cards, recovery_warnings(recovery))

    def _print(self, lost: Sequence[Card] | None, notes: Sequence[str]) -> None:
        from setgui.ui.dobble.printing.print_cards import PrintCardsDialog

        if self._state.deck:
            open_once(PrintCardsDialog(self._state, self._window, lost, notes))

    def _refuse(self, message: str) -> None:
        self._state.noticed.emit(message, "error")


class StartPage(QWidget):
    def __init__(self, actions: DeckActions, open_sample: Callable[[str], None]) -> None:
        super().__init__()
        self.open_button = button(tr("Open a list…"), actions.open, "primary")
        photos = action_button(actions.from_photos, text=tr("Read photos…"))
        typing = action_button(actions.type_cards, text=tr("Type the cards"))
        ways_in = Note(below=row(self.open_button, photos, typing, STRETCH))
        ways_in.say(
            tr("Check a deck, and find its lost cards"),
            tr(
                "You can also drop or paste here: photos of the cards, or a deck as text, CSV, JSON or an Excel "
                "workbook. Decks are kept as you go."
            ),
        )
        self.samples = [button(tr(SAMPLES[file]), partial(open_sample, file)) for file in _TOUR]
        tour = Note(below=row(*self.samples, STRETCH))
        tour.say(tr("See what it does"), tr("Each sample is a deck with something to find."))
        self.setLayout(column(label(tr("Dobble"), "title"), ways_in, tour, STRETCH, spacing=12))
