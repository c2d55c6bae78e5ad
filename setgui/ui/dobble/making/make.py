"""Making a Dobble deck."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from setgui.dobble.making.build import Made, gather, make_deck
from setgui.dobble.making.lists import parse_list
from setgui.dobble.making.sizes import FEWEST_CARDS, SIZES, symbols_needed
from setgui.dobble.making.symbols import Supply
from setgui.dobble.planes import full_size
from setgui.dobble.stored_deck import StoredDeck
from setgui.paint.dobble.faces import CardArtist, Face
from setgui.paint.lettering import print_font
from setgui.progress import Progress
from setgui.ui.dobble.card_view import CardView, ShownCard
from setgui.ui.dobble.deck_state import DeckState
from setgui.ui.dobble.making.symbols import SymbolsPanel
from setgui.ui.kit.drops import accept_as_copy
from setgui.ui.kit.widgets import STRETCH, button, column, fit_to_screen, label, restyle, row
from setgui.ui.kit.worker import BusyBar, Worker
from setgui.ui.printing.fields import Notes, form, number_box
from setgui.wording import counted
from setgui.workspace import deck_edits

_RETAIL = 8
_SAMPLES = 4


class _Choices(NamedTuple):
    per_card: int
    cards: int
    seed: int
    text: str
    from_files: Supply
    fill: bool


class _Draft(NamedTuple):
    made: Made | None  # None while symbols are wanted
    needed: int
    given: int
    faces: list[Face]
    artist: CardArtist
    warnings: list[str]


class MakeDeckDialog(QDialog):
    """Once accepted, `made` is the deck."""

    def __init__(self, state: DeckState, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Make a deck")
        self.setAcceptDrops(True)
        print_font()  # loaded here, before any thread wants it
        self._state = state
        self.made: Made | None = None
        self._artist = CardArtist({})
        self._worker = Worker(self)
        self._pause = QTimer(self, singleShot=True, interval=80)
        self._pause.timeout.connect(self._draft)
        self._accept_when_ready = False
        self.per_card = number_box(SIZES[0], SIZES[-1], _RETAIL)
        self.cards = number_box(FEWEST_CARDS, full_size(_RETAIL), full_size(_RETAIL))
        self.seed = number_box(0, 2**31 - 1, self._state.new_seed())
        self.seed.setToolTip("The same seed and symbols give the same deck, laid out the same way")
        self.symbols = SymbolsPanel()
        self.fill = QCheckBox("Fill up with &built-in pictures")
        self.needs, self.wants = label(role="title", wrap=True), label(wrap=True)
        self.gallery = CardView("The first cards")
        self.notes = Notes()
        self.make_button = button("&Make the deck", self._make, "primary")
        self.make_button.setDefault(True)
        self._lay_out()
        self.per_card.valueChanged.connect(self._resize_deck)
        for changed in (self.cards.valueChanged, self.seed.valueChanged, self.symbols.changed, self.fill.toggled):
            changed.connect(self._refresh)
        self.symbols.failed.connect(lambda message: self.notes.say([message], "error"))
        self._resize_deck()
        self.per_card.selectAll()

    def _lay_out(self) -> None:
        shuffle = button("S&huffle", lambda: self.seed.setValue(self._state.new_seed()))
        fields = form(("&Symbols a card", self.per_card), ("&Cards", self.cards), ("S&eed", self.seed, shuffle))
        choices = QWidget()
        choices.setLayout(column(fields, self.symbols, self.fill, spacing=12))
        choices.setFixedWidth(max(self.fontMetrics().horizontalAdvance("n") * 42, choices.minimumSizeHint().width()))
        body = row(choices, column(self.needs, self.wants, self.gallery, spacing=4), spacing=18)
        drafting = BusyBar(self._worker)
        drafting.cancel_button.hide()
        buttons = row(BusyBar(self.symbols.worker), drafting, STRETCH, self.make_button, button("Cancel", self.reject))
        self.setLayout(column(body, self.notes, buttons, spacing=10, margin=14))
        fit_to_screen(self, 900, 620)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        accept_as_copy(event)
        self.symbols.add_files([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def done(self, result: int) -> None:
        self._pause.stop()
        self._worker.cancel()
        self.symbols.worker.cancel()
        if result and self.made:
            deck = StoredDeck(name="deck", cards=self.made.deck.cards, pictures=self.made.pictures, origin="made")
            self._state.edit(deck_edits.add_deck, deck)
        super().done(result)

    def _resize_deck(self) -> None:
        full = full_size(self.per_card.value())
        self.cards.setMaximum(full)
        self.cards.setValue(full)
        self.cards.setSuffix(f" of {full:,}")
        self._refresh()

    def _refresh(self) -> None:
        self.made, self._accept_when_ready = None, False
        self._worker.cancel()
        self._pause.start()

    def _make(self) -> None:
        if self.symbols.worker.busy:  # the deck would lack the pictures that are on their way
            return
        self._accept_when_ready = True
        if self.made:
            self.accept()

    def _draft(self) -> None:
        numbers = self.per_card.value(), self.cards.value(), self.seed.value()
        choices = _Choices(*numbers, self.symbols.words.toPlainText(), self.symbols.from_files, self.fill.isChecked())
        artist = self._artist
        self._worker.start("Making", lambda progress: _drafted(choices, artist, progress), self._show, self._refuse)

    def _show(self, draft: _Draft) -> None:
        self.made, self._artist = draft.made, draft.artist
        wanted = draft.needed - draft.given
        self.needs.setText(f"{counted(self.cards.value(), 'card')}, {counted(draft.needed, 'symbol')}")
        if not draft.given:
            self.wants.setText(f"These are built-in symbols. For a deck of your own, type or add {draft.needed:,}.")
        elif wanted > 0:
            rest = "Built-in ones fill in." if draft.made else "Add more, fill up, or choose a smaller deck."
            self.wants.setText(f"You have {draft.given:,}, and {counted(wanted, 'is', 'are')} still wanted. {rest}")
        else:
            self.wants.setText(f"You have {draft.given:,}: that is enough.")
        restyle(self.wants, "role", "warning" if not draft.made else "muted" if wanted > 0 else "good")
        self.gallery.show_cards(draft.artist, [ShownCard(tuple(each.symbol for each in face)) for face in draft.faces])
        self.notes.say(draft.warnings)
        self.make_button.setEnabled(bool(draft.made))
        if self.made and self._accept_when_ready:
            self.accept()

    def _refuse(self, message: str) -> None:
        self.needs.setText("No deck")
        self.wants.setText(message)
        restyle(self.wants, "role", "error")
        self.gallery.show_cards(self._artist, [])
        self.notes.say([])
        self.make_button.setEnabled(False)


def _drafted(choices: _Choices, artist: CardArtist, progress: Progress) -> _Draft:
    """The deck as far as it goes, with a question mark on the sample cards for each symbol that is still wanted."""
    needed = symbols_needed(choices.per_card, choices.cards)
    supplies = [choices.from_files, parse_list(choices.text, "the list")]
    given = gather(*supplies)
    names = {symbol.name for symbol in given.symbols}
    made = make_deck(choices.per_card, choices.seed, supplies, choices.cards, fill=True)
    ready = choices.fill or not names or len(names) >= needed
    artist = artist.with_pictures(made.pictures)
    cards = [tuple(name if ready or name in names else "?" for name in card) for card in made.deck.cards[:_SAMPLES]]
    faces = artist.faces(cards, progress)
    tried = {name for name, picture in made.pictures.items() if picture.suffix != ".svg"}  # when they were added
    faults = artist.load((names - tried) & made.deck.holders.keys(), progress)
    warnings = [*(made.warnings if ready else given.warnings), *faults]
    return _Draft(made if ready else None, needed, len(names), faces, artist, warnings)
