"""The buttons that give one symbol a picture and crop it, in the maker and in the analyser."""

from PySide6.QtWidgets import QWidget

from setgui.dobble.deck import quoted
from setgui.dobble.making.lineup import is_photo, lineup
from setgui.dobble.making.symbols import Symbol
from setgui.dobble.stored_deck import StoredDeck
from setgui.ui.kit.messages import open_once
from setgui.ui.kit.widgets import button, row
from setgui.ui.window_state import WindowState
from setgui.workspace import symbol_edits


class PictureButtons(QWidget):
    """Picture… and Crop…, for the symbol given to `act_on`. Their dialogs load on first use."""

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state, self._deck = state, StoredDeck()
        self._symbol: Symbol | None = None
        self.picture_button = button("P&icture…", self.choose)
        self.picture_button.setToolTip("From a file, a paste, or the built-in pictures and emoji")
        self.crop_button = button("Crop…", self.crop)
        self.setLayout(row(self.picture_button, self.crop_button))

    def act_on(self, deck: StoredDeck, symbol: Symbol | None) -> None:
        self._deck, self._symbol = deck, symbol
        self.picture_button.setEnabled(symbol is not None)
        self.crop_button.setEnabled(symbol is not None and is_photo(symbol))

    def choose(self) -> None:
        from setgui.ui.dobble.making.chooser import PictureChooser

        if not (symbol := self._symbol):
            return
        state, name = self._state, self._deck.name
        chooser = PictureChooser(self.window(), f"A picture for {quoted(symbol.name)}")
        chooser.start_with(symbol.name, symbol.twin)
        keep_word = not symbol.picture and _pictures_have_their_words(self._deck)

        def give(chosen: list[Symbol]) -> None:
            if picture := chosen[0].picture:
                state.edit(symbol_edits.give_pictures, name, {symbol.name: picture}, keep_words=keep_word)

        def remove() -> None:
            chooser.accept()
            state.edit(symbol_edits.remove_picture, name, symbol.name)

        chooser.chosen.connect(give)
        if symbol.picture:
            chooser.extras.addWidget(button("&No picture", remove))
        open_once(chooser)

    def crop(self) -> None:
        from setgui.ui.dobble.making.cropper import CropDialog

        if self._symbol:
            open_once(CropDialog(self._state, self._deck, self.window(), self._symbol.name))


def _pictures_have_their_words(deck: StoredDeck) -> bool:
    """Whether the deck pairs pictures with their names, so that a word which gets a picture stays as its twin."""
    return any(symbol.picture and symbol.twin == symbol.name for symbol in lineup(deck).own)
