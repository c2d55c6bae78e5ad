"""Printing Dobble cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from setgui.dobble.deck import Card
from setgui.dobble.making.choosing import numbered_cards
from setgui.dobble.making.looks import card_key
from setgui.dobble.making.paper import LARGEST_CARD, MOST_BLEED, PAPERS, SMALLEST_CARD, Sheet
from setgui.dobble.stored_deck import Pictures
from setgui.paint.dobble.card_sheets import CardSheets
from setgui.paint.dobble.faces import CardArtist
from setgui.ui.kit.settings import flag_setting, settings, text_setting
from setgui.ui.kit.widgets import STRETCH, button, column, label
from setgui.ui.printing.dialog import PrintingDialog, Recipe
from setgui.ui.printing.fields import form, number_box
from setgui.wording import counted


class PrintCardsDialog(PrintingDialog):
    """`notes` are warnings about these cards. The choices are remembered, so that replacements match their deck."""

    def __init__(
        self, name: str, cards: Sequence[Card], pictures: Pictures, parent: QWidget | None, notes: Sequence[str] = ()
    ) -> None:
        super().__init__("Print cards", name, parent, notes)
        self._name, self._cards, self._artist = name, cards, CardArtist(pictures)
        self._shuffles = Counter[int]()
        self._place = 0  # of the marked card
        self.shape = QComboBox()
        self.shape.addItems(["Round", "Square"])
        self.shape.setCurrentIndex(flag_setting("print/square"))
        self.card_size = number_box(SMALLEST_CARD, LARGEST_CARD, _number_setting("print/size", Sheet.size), " mm")
        self.bleed = number_box(0, MOST_BLEED, _number_setting("print/bleed", Sheet.bleed), " mm")
        self.bleed.setToolTip("Room around each card, which the color of its back fills, in case a cut is a little off")
        self.outline = QCheckBox("&Outline to cut along")
        self.outline.setChecked(flag_setting("print/outline", True))
        self.backs = QCheckBox("Bac&ks, for two-sided printing")
        self.backs.setChecked(flag_setting("print/backs"))
        self.summary = label(wrap=True)
        self.reshuffle_button = button("&Reshuffle card 1", self._reshuffle)
        for changed in (self.shape.activated, self.card_size.valueChanged, self.bleed.valueChanged):
            changed.connect(self.refresh)
        self.outline.toggled.connect(self.refresh)
        self.backs.toggled.connect(self.refresh)
        self.preview.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.preview.stepped.connect(self._step)
        self.preview.activated.connect(self._reshuffle)
        fields = form(("S&hape", self.shape), ("Si&ze", self.card_size), ("P&aper", self.paper), ("&Bleed", self.bleed))
        hint = label("Pick a card in the preview to lay its symbols out anew.", "muted", wrap=True)
        self.lay_out(
            column(fields, self.outline, self.backs, self.summary, STRETCH, hint, self.reshuffle_button, spacing=12)
        )

    @property
    def sheet(self) -> Sheet:
        square = self.shape.currentIndex() == 1
        size, bleed = self.card_size.value(), self.bleed.value()
        return Sheet(
            self.paper.currentText(),
            "square" if square else "round",
            size,
            bleed,
            self.outline.isChecked(),
            self.backs.isChecked(),
        )

    def recipe(self, *, for_paper: bool) -> Recipe:
        name, cards, sheet, artist, shuffles = self._name, self._cards, self.sheet, self._artist, dict(self._shuffles)
        counts = {card_key(cards[place]): count for place, count in shuffles.items()}
        deck = replace(artist.deck, name=name, cards=tuple(cards), sheet=sheet, shuffles=counts)
        if for_paper:
            return lambda progress: CardSheets.for_print(deck, numbered_cards(cards))
        self._artist = artist = artist.with_deck(deck)
        return lambda progress: CardSheets(artist, numbered_cards(cards))

    def page_shown(self) -> None:
        if not isinstance(self.document, CardSheets):
            return
        sheet, places, back = (
            self.document.sheet,
            self.document.places_on(self.page),
            not self.document.is_front(self.page),
        )
        self.summary.setText(
            f"{counted(len(self._cards), 'card')}, {sheet.capacity} to a sheet: "
            f"{counted(self.document.sheet_count, 'sheet')} of paper."
            + " Print on both sides, flipping on the long edge."
            * sheet.backs
        )
        if self._place not in places:
            self._place = places[0]
        width, height = PAPERS[sheet.paper]
        corners = [[middle - sheet.size / 2 for middle in sheet.centre(slot)] for slot in range(len(places))]
        rects = [QRectF(x / width, y / height, sheet.size / width, sheet.size / height) for x, y in corners]
        self.preview.mark([] if back else rects, places.index(self._place))
        self.reshuffle_button.setText(f"&Reshuffle card {self._place + 1:,}")
        self.reshuffle_button.setEnabled(not back)

    def done(self, result: int) -> None:
        stored, sheet = settings(), self.sheet
        for key in ("size", "bleed", "outline", "backs"):
            stored.setValue(f"print/{key}", str(getattr(sheet, key)).lower())
        stored.setValue("print/square", sheet.shape == "square")
        super().done(result)

    def _step(self, step: int) -> None:
        if isinstance(self.document, CardSheets) and 0 <= self._place + step < len(self._cards):
            self._place += step
            if (page := self.document.page_of(self._place)) == self.page:
                self.page_shown()
            else:
                self.turn_to(page)

    def _reshuffle(self) -> None:
        if self.reshuffle_button.isEnabled():
            self._shuffles[self._place] += 1
            self.refresh()


def _number_setting(key: str, default: float) -> int:
    stored = text_setting(key)[:3]
    return int(stored if stored.isdecimal() else default)
