"""The puzzle in view: its heading, its table and the verdict on the selection."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from setgui.set.card import Card
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, button, column, label, row
from setgui.ui.set.board.puzzle_table import Table
from setgui.ui.set.board.verdict_bar import VerdictBar
from setgui.ui.window_state import WindowState
from setgui.wording import counted
from setgui.workspace import edits

if TYPE_CHECKING:
    from setgui.ui.set.picture.view import PictureView


class PuzzlePage(QWidget):
    cards_wanted = Signal()

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self._shown: int | None = None
        self.title = ElidedLabel(role="title")
        self.subtitle = ElidedLabel(role="muted")
        self.table = Table()
        self.verdict = VerdictBar()
        self.picture: PictureView | None = None
        self._picture_wanted = False
        self.picture_button = button("Show picture", self._toggle_picture, "quiet")
        self._empty = self._invitation()
        self._views = QStackedWidget()
        self._views.addWidget(self.table)
        self._views.addWidget(self._empty)
        heading = row(self.title, self.subtitle, STRETCH, self.picture_button, spacing=16)
        heading.setContentsMargins(4, 0, 0, 0)
        layout = column(heading, self._views, self.verdict, spacing=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.table)
        self.table.selection_changed.connect(self._judge)
        self.table.moved.connect(self._move)
        self.verdict.add_wanted.connect(self._add_third)
        state.view_changed.connect(self._follow)
        self._follow()

    def light(self, cards: Sequence[Card]) -> None:
        self.table.light(cards)
        if self.picture:
            self.picture.light(cards)

    def _invitation(self) -> QWidget:
        words = label("This puzzle has no cards yet.\nPick them from the deck, or paste a card list.", "muted")
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        pick = button("Add cards…", self.cards_wanted.emit, "primary")
        widget = QWidget()
        widget.setLayout(column(STRETCH, words, row(STRETCH, pick, STRETCH), STRETCH, spacing=14))
        return widget

    def _follow(self) -> None:
        puzzle = self._state.puzzle
        if not puzzle or puzzle.id != self._shown:
            self.table.clearSelection()
            self._picture_wanted = False
            self._shown = puzzle.id if puzzle else None
        cards = puzzle.cards if puzzle else ()
        self.table.show_cards(cards)
        if puzzle:
            self.title.setText(puzzle.name)
            self.subtitle.setText(" · ".join(filter(None, [puzzle.origin.label, counted(len(cards), "card")])))
        view = self._picture_view() or (self.table if cards else self._empty)
        self._views.setCurrentWidget(view)
        self.verdict.setVisible(view is self.table)
        self.picture_button.setVisible(bool(self._state.puzzle and self._state.puzzle.photo))
        self.picture_button.setText("Show cards" if view is self.picture else "Show picture")
        self._judge()

    def _toggle_picture(self) -> None:
        self._picture_wanted = not self._picture_wanted
        self._follow()

    def _picture_view(self) -> PictureView | None:
        if not (self._picture_wanted and self._state.reading):
            return None
        if not self.picture:
            from setgui.ui.set.picture.view import PictureView

            self.picture = PictureView()
            self._views.addWidget(self.picture)
        self.picture.set_reading(self._state.reading)
        return self.picture

    def _judge(self) -> None:
        self.verdict.show_selection(self.table.selected, self.table.cards, self._state.veiled)
        self.table.mark_third(self.verdict.third)

    def _move(self, cards: Sequence[Card], place: int) -> None:
        if self._state.puzzle:
            self._state.edit(edits.move_cards, self._state.puzzle.name, cards, place)

    def _add_third(self, card: Card) -> None:
        if self._state.puzzle:
            self._state.edit(edits.add_cards, self._state.puzzle.name, [card])
            self.table.setFocus()
