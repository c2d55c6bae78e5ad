"""What the analyser shows of a deck that is half made."""

from collections.abc import Callable

from PySide6.QtWidgets import QListView, QWidget

from setgui.dobble.making.lineup import lineup
from setgui.dobble.stored_deck import StoredDeck
from setgui.language import tr, trn
from setgui.ui.dobble.making.symbol_grid import SymbolGrid, lineup_tiles
from setgui.ui.dobble.panels import Note
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, button, column, row


class DraftPage(QWidget):
    def __init__(self, open_maker: Callable[[], None]) -> None:
        super().__init__()
        self.name, self.subtitle = ElidedLabel(role="title"), ElidedLabel(role="muted")
        self.continue_button = button(tr("&Continue…"), open_maker, "primary")
        self.note = Note(self.continue_button)
        self.grid = SymbolGrid(tr("Symbols"), QListView.SelectionMode.NoSelection)
        self.grid.empty_text = tr("No symbols yet.")
        self.grid.doubleClicked.connect(lambda: open_maker())
        self.setLayout(column(row(self.name, self.subtitle, STRETCH, spacing=10), self.note, self.grid, spacing=10))

    def show_draft(self, deck: StoredDeck) -> None:
        symbols = lineup(deck)
        self.name.setText(deck.name)
        self.subtitle.setText(deck.draft.summary if deck.draft else "")
        if symbols.used and symbols.lacking:
            detail = trn(
                "It takes {count} more symbol. Built-in pictures can fill in.",
                "It takes {count} more symbols. Built-in pictures can fill in.",
                symbols.lacking,
            )
        else:
            detail = tr("Look its symbols over, and make the deck.")
        self.note.say(tr("This deck has no cards yet"), detail)
        self.grid.show_tiles(lineup_tiles(symbols))
