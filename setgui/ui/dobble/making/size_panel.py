"""The size and the shuffle of the deck, whether there are symbols enough for it, and its first cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from setgui.dobble.deck import Card
from setgui.dobble.making.build import confusion_warnings
from setgui.dobble.making.lineup import is_photo, lineup, sample
from setgui.dobble.making.paper import TWINS_MODES
from setgui.dobble.making.sizes import FEWEST_CARDS, SIZES, USUAL_SIZE, best_size
from setgui.dobble.making.to_print import pile_warnings
from setgui.dobble.planes import full_size
from setgui.dobble.stored_deck import StoredDeck
from setgui.language import later, tr, trn
from setgui.paint.dobble.faces import CardArtist
from setgui.progress import Progress
from setgui.ui.dobble.card_view import DobbleCardView, ShownCard, can_draw
from setgui.ui.dobble.making.stored_lines import PausingLine
from setgui.ui.kit.forms import form, number_box
from setgui.ui.kit.jobs import Jobs
from setgui.ui.kit.widgets import button, column, label, restyle, row
from setgui.ui.window_state import WindowState
from setgui.workspace import draft_edits

_SAMPLES = 4
_THEME_NAMES = {
    "": later("any pictures"),
    "celebration": later("a celebration"),
    "animals": later("animals"),
    "food": later("food"),
    "nature": later("nature"),
    "travel": later("travel"),
    "sport": later("sport"),
}


@dataclass(frozen=True)
class _Preview:
    artist: CardArtist
    cards: Sequence[Card]
    warnings: list[str]


class SizePanel(QWidget):
    warned = Signal(list)  # warnings about the symbols that are in the deck

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self._artist = CardArtist(StoredDeck())
        self._previewed: StoredDeck | None = None
        self.jobs = Jobs(self)
        self.title, self.verdict = label(role="title", wrap=True), label(wrap=True)
        self.other_size_button = button("", self._take_other_size, "quiet")
        self.fill = QCheckBox(tr("Fill up &with"))
        self.samples = DobbleCardView(tr("The first cards"))
        self.unmake_button = button(tr("Change the &size or shuffle"), lambda: state.edit_draft(draft_edits.unmake))
        self.unmake_button.setToolTip(tr("Keep the symbols, and deal all the cards anew"))
        self._choices = self._make_choices()
        parts = self.title, self.verdict, self.other_size_button, self._make_filling(), self.samples
        layout = column(*parts, self._make_twins(), self._choices, self.unmake_button, spacing=6)
        layout.setStretchFactor(self.samples, 1)
        self.setLayout(layout)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("n") * 38)
        self.fill.clicked.connect(lambda checked: state.edit_draft(draft_edits.set_fill, checked))
        state.deck_changed.connect(self._follow)
        self._follow()

    def _make_choices(self) -> QWidget:
        state = self._state
        self.per_card = QComboBox(maxVisibleItems=14)
        self.per_card.setToolTip(tr("No full deck has 7 or 11 symbols a card, and nobody knows whether one has 13"))
        self.per_card.addItem("", None)
        for size in SIZES:
            self.per_card.addItem(tr("{size} (takes {cards})", size=size, cards=full_size(size)), size)
        self.cards = number_box(FEWEST_CARDS, FEWEST_CARDS, FEWEST_CARDS)
        self.seed = number_box(0, 2**31 - 1, 0)
        self.seed.setPrefix(tr("seed") + " ")
        self.seed.setAccessibleName(tr("Seed"))
        self.seed.setToolTip(tr("The number of this shuffle: the same seed and symbols give the same cards"))
        self.shuffle_button = button(
            tr("Shuffl&e"), lambda: state.edit_draft(draft_edits.shuffle, state.core.new_seed())
        )
        for box in (self.cards, self.seed):
            box.setKeyboardTracking(False)
        self.per_card.activated.connect(lambda: state.edit_draft(draft_edits.set_size, self.per_card.currentData()))
        self.cards.valueChanged.connect(self._set_card_count)
        self.seed.valueChanged.connect(lambda seed: state.edit_draft(draft_edits.shuffle, seed))
        fields = form((tr("&Symbols a card"), self.per_card), (tr("Car&ds"), self.cards))
        fields.addWidget(self.shuffle_button, 2, 0)
        self.seed_button = button(tr("Seed"), self._offer_seed, "quiet")
        self.seed_button.setToolTip(self.seed.toolTip())
        for each in (self.seed_button, self.seed):
            fields.addWidget(each, 2, 1, 1, -1)
        self.seed.hide()
        choices = QWidget()
        choices.setLayout(fields)
        return choices

    def _offer_seed(self) -> None:
        self.seed.show()
        self.seed.setFocus()
        self.seed_button.hide()

    def _make_filling(self) -> QWidget:
        self.theme = QComboBox()
        self.theme.setAccessibleName(tr("Pictures that fill up"))
        for theme, name in _THEME_NAMES.items():
            self.theme.addItem(tr(name), theme)
        self.theme.activated.connect(lambda: self._fill_with(self.fill_words.text()))
        self.fill_words: PausingLine = PausingLine(
            tr("Words that fill up"), self._fill_with, tr("Your own words first: love, Paris")
        )
        self.fill_words.setToolTip(tr("Words of your own, with commas between them. Pictures fill what is then left"))
        choice = row(self.fill, self.theme)
        choice.setStretchFactor(self.theme, 1)
        self._filling = QWidget()
        self._filling.setLayout(column(choice, self.fill_words, spacing=6))
        return self._filling

    def _make_twins(self) -> QWidget:
        self.twins, self._twins_hint = QComboBox(), label(role="muted", wrap=True)
        for mode, (name, _) in TWINS_MODES.items():
            self.twins.addItem(tr(name), mode)
        self.twins.activated.connect(
            lambda: self._state.edit_draft(draft_edits.set_twins_mode, self.twins.currentData())
        )
        self._twins = QWidget()
        self._twins.setLayout(column(form((tr("Twins"), self.twins)), self._twins_hint, spacing=4))
        return self._twins

    def _fill_with(self, words: str) -> bool:
        return self._state.edit_draft(draft_edits.fill_with, self.theme.currentData(), words.split(",")) is not None

    def finish_editing(self) -> None:
        self.fill_words.finish()
        self.cards.interpretText()
        self.seed.interpretText()

    def _follow(self) -> None:
        deck, draft = self._state.deck_or_blank, self._state.draft
        count = len(deck.cards) or draft.cards or full_size(draft.size)
        self.title.setText(
            trn(
                "{count} card, {size} symbols each",
                "{count} cards, {size} symbols each",
                count,
                size=deck.deck.per_card or draft.size,
            )
        )
        verdict, role = self._verdict()
        self.verdict.setText(verdict)
        restyle(self.verdict, "role", role)
        self._choices.setVisible(not deck.cards)
        self.unmake_button.setVisible(bool(deck.cards) and draft.per_card is not None)
        self._filling.setVisible(not deck.cards and len(draft.symbols) < draft.needed)
        self.fill.setChecked(draft.fill)
        self.theme.setCurrentIndex(self.theme.findData(draft.theme))
        self.fill_words.setVisible(draft.fill)
        self.fill_words.show_stored(", ".join(draft.fill_words))
        self._twins.setVisible(any(symbol.twin for symbol in self._state.lineup.used))
        self.twins.setCurrentIndex(self.twins.findData(deck.sheet.twins))
        self._twins_hint.setText(tr(TWINS_MODES[deck.sheet.twins][1]))
        self._offer_other_size()
        self._show_choices()
        self._preview()

    def _verdict(self) -> tuple[str, str]:
        symbols, draft = self._state.lineup, self._state.draft
        if self._state.deck_or_blank.cards:
            return tr(
                "A symbol that you change or swap keeps its places, so only its own cards need printing again. "
                "One that you add is left out until you put it in."
            ), "muted"
        if not draft.symbols:
            return tr(
                "It takes {needed} symbols. With none of your own, they are built-in pictures.", needed=draft.needed
            ), "muted"
        have = tr("It takes {needed} symbols, and you have {number}.", needed=draft.needed, number=len(draft.symbols))
        if symbols.lacking:
            return have + " " + tr("Add {lacking} more, or fill up.", lacking=symbols.lacking), "warning"
        if spare := len(draft.symbols) - len(symbols.used):
            left_out = trn("The last one is left out.", "The last {count} are left out.", spare)
            return f"{have} {left_out}", "warning"
        return (have + " " + tr("The rest are filled in.") if symbols.filled_in else have), "good"

    @property
    def _other_size(self) -> int | None:
        """A size to suggest: a larger one if symbols are left out, or a smaller one if some are lacking."""
        draft, count = self._state.draft, len(self._state.draft.symbols)
        if self._state.deck_or_blank.cards or draft.cards:
            return None
        if count > draft.needed:
            return next((size for size in SIZES if full_size(size) >= count), None)
        if self._state.lineup.lacking:
            return next((size for size in reversed(SIZES) if full_size(size) <= count), None)
        return None

    def _offer_other_size(self) -> None:
        size = self._other_size
        self.other_size_button.setVisible(size is not None)
        if size:
            text = (
                later("Use them all: {cards} cards of {size}")
                if size > self._state.draft.size
                else later("Make it smaller: {cards} cards of {size}")
            )
            self.other_size_button.setText(tr(text, cards=full_size(size), size=size))

    def _take_other_size(self) -> None:
        self._state.edit_draft(draft_edits.set_size, self._other_size)

    def _show_choices(self) -> None:
        draft, full = self._state.draft, full_size(self._state.draft.size)
        self.per_card.setItemText(
            0, tr("{size} (best fit)", size=best_size(len(draft.symbols)) if draft.symbols else USUAL_SIZE)
        )
        self.per_card.setCurrentIndex(self.per_card.findData(draft.per_card) if draft.per_card else 0)
        with QSignalBlocker(self.cards), QSignalBlocker(self.seed):
            self.cards.setMaximum(full)
            self.cards.setSuffix(" " + tr("of {cards}", cards=full))
            self.cards.setValue(draft.cards or full)
            self.seed.setValue(min(self._state.draft_seed if draft.seed is None else draft.seed, self.seed.maximum()))

    def _set_card_count(self, cards: int) -> None:
        self._state.edit_draft(draft_edits.set_card_count, None if cards == self.cards.maximum() else cards)

    def _preview(self) -> None:
        deck = replace(
            self._state.deck_or_blank, id=0, name="", draft=replace(self._state.draft, typed="", addition=None)
        )
        if deck != self._previewed:
            self._previewed, artist, seed = deck, self._artist, self._state.draft_seed
            self.jobs.start(
                tr("Dealing"),
                lambda progress: _preview_of(deck, seed, artist, progress),
                self._show_preview,
                lambda message: self.warned.emit([message]),
            )

    def _show_preview(self, preview: _Preview) -> None:
        self._artist, cards = preview.artist, preview.cards
        self.samples.show_cards(preview.artist, [ShownCard(card) for card in cards] if can_draw(cards) else [])
        self.warned.emit(preview.warnings)


def _preview_of(deck: StoredDeck, seed: int, artist: CardArtist, progress: Progress) -> _Preview:
    dealt, cards = sample(deck, seed, _SAMPLES)
    artist, symbols = artist.with_deck(dealt), lineup(deck)
    used = symbols.used
    untried = [symbol.name for symbol in used if not is_photo(symbol)]  # photos were tried when they were added
    warnings = confusion_warnings(used) + pile_warnings(
        dealt, [symbol.name for symbol in symbols.used + symbols.filled_in]
    )
    return _Preview(artist, cards, warnings + artist.load(untried, progress))
