"""The analyser's window. It wires the parts together and holds no logic."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QFrame, QStackedWidget, QWidget

from setgui.paint.lettering import print_font
from setgui.ui.dobble.analysis import Analysis
from setgui.ui.dobble.deck_actions import DeckActions, Outside
from setgui.ui.dobble.deck_list import DeckList
from setgui.ui.dobble.deck_page import DeckPage
from setgui.ui.dobble.importing import Importer
from setgui.ui.dobble.making.draft_page import DraftPage
from setgui.ui.dobble.start_page import StartPage
from setgui.ui.kit.actions import action_button
from setgui.ui.kit.drops import accept_as_copy, has_content
from setgui.ui.kit.jobs import BusyBar
from setgui.ui.kit.keys import add_shortcut
from setgui.ui.kit.widgets import Banner, button, column, fit_to_screen, label, row
from setgui.ui.window_state import WindowState


class Analyser(QDialog):
    """`trouble` is the banner that says when work cannot be stored."""

    def __init__(self, state: WindowState, trouble: Banner, parent: QWidget, outside: Outside) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAcceptDrops(True)
        print_font()  # loaded here, before any thread wants it
        self.state = state
        self.analysis = Analysis(state)
        self.importer = Importer(self, state)
        self.decks = DeckList(state)
        self.start = StartPage(self.importer.open_sample)
        self.page = DeckPage(state, self.analysis, self.importer)
        self.deck_actions = DeckActions(self, state, self.analysis, self.importer, self.page, self.decks, outside)
        self.draft_page = DraftPage(self.deck_actions.continue_draft.trigger)
        self.notice = Banner(button("Dismiss", lambda: self.notice.say(""), "quiet"))
        self._jobs = self.importer.jobs, self.importer.scanner.jobs, self.deck_actions.jobs
        self._add_actions()
        self.trouble = trouble
        self._lay_out()
        fit_to_screen(self, 1240, 780)

        state.history_moved.connect(self._tell_of_undo)
        state.editing_ends.connect(self.page.finish_editing)
        state.deck_changed.connect(self._follow)
        self._follow()

    def _add_actions(self) -> None:
        actions = self.deck_actions
        add_shortcut(self, lambda: self.page.turn_tab(+1), "Ctrl+Tab")  # tabs hear these only while they have the focus
        add_shortcut(self, lambda: self.page.turn_tab(-1), "Ctrl+Shift+Tab")
        self.photos_button = action_button(actions.from_photos, "primary", "From photos…")  # O opens a deck
        self.make_button = action_button(actions.make)
        self.open_button = action_button(actions.open)
        self.type_button = action_button(actions.type_cards)
        self.ways_in = column(self.photos_button, self.make_button, self.open_button, self.type_button)
        self.export_button = action_button(actions.export, text="Export…")  # its access key is the Edit menu's
        self.print_button = action_button(actions.print)
        self.edit_symbols_button = action_button(actions.edit_symbols)
        self.add_photos_button = action_button(actions.add_photos, text="Add photos…")  # A adds a card
        self.play_button = action_button(actions.play, text="Play…")  # P prints
        deck_buttons = self.add_photos_button, self.edit_symbols_button, self.export_button, self.print_button
        for each in (*deck_buttons, self.play_button):
            self.page.buttons.addWidget(each)

    def _lay_out(self) -> None:
        side = QWidget()
        side.setLayout(column(label("Decks", "heading"), self.decks, self.ways_in, margin=12))
        side.setFixedWidth(self.fontMetrics().horizontalAdvance("n") * 29)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start)
        self._pages.addWidget(self.page)
        self._pages.addWidget(self.draft_page)
        busy = map(BusyBar, self._jobs)
        centre = column(self.trouble, self.notice, self._pages, *busy, spacing=10, margin=14)
        centre.setStretchFactor(self._pages, 1)
        table = QFrame()
        table.setProperty("role", "table")
        table.setLayout(centre)
        layout = row(side, table, spacing=0)
        layout.setMenuBar(self.deck_actions.menu_bar)
        self.setLayout(layout)

    def _follow(self) -> None:
        deck = self.state.deck
        self.notice.say("")
        if deck and deck.is_draft:
            self.draft_page.show_draft(deck)
            self._pages.setCurrentWidget(self.draft_page)
        else:
            self._pages.setCurrentWidget(self.page if deck else self.start)
        self.setWindowTitle(f"{deck.name.replace('[*]', '[*][*]')} – Dobble" if deck else "Dobble")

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
