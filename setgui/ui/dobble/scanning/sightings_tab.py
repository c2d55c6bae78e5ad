"""The Sightings tab: each symbol beside all its sightings, and the ways to put one right."""

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog, QInputDialog, QLineEdit, QWidget

from setgui.dobble.check import plain
from setgui.dobble.scanning.doubts import review_of
from setgui.dobble.scanning.scan import SightingPlace, unused_names
from setgui.ui.dobble.picker import Picker, Row
from setgui.ui.dobble.scanning.sighting_table import SightingTable
from setgui.ui.dobble.thumbnails import Thumbnails
from setgui.ui.kit.keys import add_shortcut
from setgui.ui.kit.messages import open_once
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, button, column, fit_to_screen, label, row
from setgui.ui.window_state import WindowState
from setgui.workspace import deck_edits, scan_edits


class SightingsTab(QWidget):
    card_wanted = Signal(int, int)  # a photo, and a card's place in it

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self.table = SightingTable(state)
        self._model = self.table.sightings
        self.name_button = button("&Name…", self._name)
        self.move_button = button("Mo&ve to…", self._move)
        self.choose_button = button("&Use as picture", self._choose)
        self.photo_button = button("&Show photo", self._show_photo)
        buttons = row(self.name_button, self.move_button, self.choose_button, self.photo_button)
        hint = ElidedLabel("A row is one symbol. The ticked one prints.", "muted")
        layout = column(self.table, row(buttons, hint, STRETCH, spacing=12))
        layout.setContentsMargins(0, 8, 0, 0)
        self.setLayout(layout)

        add_shortcut(self.table, self._name, "F2", needs_focus=True)
        add_shortcut(self.table, self._edit, "Return", "Enter", needs_focus=True)
        self.table.doubleClicked.connect(self._edit)
        self.table.selectionModel().currentChanged.connect(self._enable)
        state.deck_turned.connect(self._start_afresh)
        state.deck_changed.connect(self._refresh)
        self._refresh()

    def reveal(self, wanted: SightingPlace | str) -> None:
        if (index := self._model.index_of(wanted)).isValid():
            self.table.setCurrentIndex(index)
            self.table.scrollTo(index)

    @property
    def _place(self) -> SightingPlace | None:
        return self._model.place(self.table.currentIndex())

    def _start_afresh(self) -> None:
        self._model.show(review_of(None))
        self.table.thumbnails.clear()

    def _refresh(self) -> None:
        """Stays with the current sighting or, as after an undo, goes to one that has moved."""
        place, before = self._place, dict(self._model.review.scan.sightings())
        self._model.show(review_of(self._state.deck))
        now = self._model.review.scan.sightings()
        changed = [at for at, new in now if at in before and new.corrected != before[at].corrected]
        if changed and place not in changed:
            place = changed[0]
        if place:
            self.reveal(place)
        elif not self.table.currentIndex().isValid():
            self.table.setCurrentIndex(self._model.index(0, 0))
        self._enable()

    def _enable(self) -> None:
        in_deck = self._model.symbol(self.table.currentIndex()) in self._state.cards.holders
        self.name_button.setEnabled(in_deck)
        self.choose_button.setEnabled(in_deck and self._place is not None)
        for each in (self.move_button, self.photo_button):
            each.setEnabled(self._place is not None)

    def _edit(self) -> None:
        if self._place:
            self._move()
        else:
            self._name()

    def _name(self) -> None:
        if symbol := self._model.symbol(self.table.currentIndex()):
            dialog = QInputDialog(self)
            dialog.setWindowTitle("Name the symbol")
            dialog.setLabelText("&Name:")
            dialog.setTextValue(symbol)
            dialog.textValueSelected.connect(lambda name: self._state.edit_deck(deck_edits.rename_symbol, symbol, name))
            open_once(dialog)

    def _move(self) -> None:
        if place := self._place:
            dialog = SymbolChooser(self._state, place, self)
            dialog.chosen.connect(lambda symbol: self._state.edit_deck(scan_edits.move_sighting, place, symbol))
            open_once(dialog)

    def _choose(self) -> None:
        if self._place:
            self._state.edit_deck(scan_edits.choose_cut_out, self._place)

    def _show_photo(self) -> None:
        if self._place:
            self.card_wanted.emit(*self._place.card)


class SymbolChooser(QDialog):
    """Asks which symbol a sighting is. Those that would make its card fit the deck come first."""

    chosen = Signal(str)  # empty for no symbol

    def __init__(self, state: WindowState, place: SightingPlace, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Move the sighting")
        self._state = state
        review = review_of(state.deck)
        self._present, self._fitting = review.scan.sighting(place).symbol, review.fitting_symbols(place)
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the symbols")
        self.list = Picker[str]("Symbols", self._describe, most=1, paint_lead=self._paint_thumbnail)
        self._thumbnails = Thumbnails(self.list)
        self.move_button = button("&Move", lambda: self._finish(self.list.current), "primary")
        self.move_button.setDefault(True)
        self.new_button = button("A &new symbol", lambda: self._finish(next(unused_names(state.cards.holders))))
        self.none_button = button("Not a &symbol", lambda: self._finish(""))
        buttons = row(self.new_button, self.none_button, STRETCH, button("Cancel", self.reject), self.move_button)
        heading = label("Which symbol is it?", "heading")
        self.setLayout(column(heading, self.search, self.list, buttons, spacing=10, margin=14))
        fit_to_screen(self, 460, 560)
        self.search.textChanged.connect(self._filter)
        self.list.doubleClicked.connect(self.move_button.click)
        self._filter("")
        self.list.setFocus()

    def _filter(self, typed: str) -> None:
        found = [symbol for symbol in self._state.cards.holders if plain(typed.strip()) in plain(symbol)]
        self.list.show_rows(sorted(found, key=lambda symbol: (symbol not in self._fitting, symbol != self._present)))
        self.move_button.setEnabled(bool(found))
        if found:
            self.list.pick_only(self.list.rows.items[0])

    def _describe(self, symbol: str) -> Row:
        if symbol == self._present:
            return Row("", symbol, "as now")
        return Row("", symbol, "would fit the deck" if symbol in self._fitting else "")

    def _paint_thumbnail(self, painter: QPainter, square: QRect, symbol: str) -> bool:
        self._thumbnails.paint(painter, square, self._state.artist, symbol)
        return True

    def _finish(self, symbol: str | None) -> None:
        if symbol is not None:
            self.accept()
            self.chosen.emit(symbol)
