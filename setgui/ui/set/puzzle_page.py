"""The puzzle in view: its heading, its table or picture, and the verdict on the selection."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStackedWidget, QWidget

from setgui.set.card import Card
from setgui.set.sets import is_set
from setgui.ui.kit.widgets import STRETCH, Banner, ElidedLabel, button, column, label, row
from setgui.ui.set.puzzle_table import PuzzleTable
from setgui.ui.set.selection_bar import PresentedLine, SelectionBar
from setgui.ui.window_state import WindowState
from setgui.wording import counted
from setgui.workspace import edits
from setgui.workspace.puzzles import Puzzle

if TYPE_CHECKING:
    from setgui.ui.set.picture.photo_views import TablePicture


class PuzzlePage(QWidget):
    review_wanted = Signal()
    photo_wanted = Signal()

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self._shown: int | None = None
        self._as_pictures: set[int] = set()  # the puzzles whose picture is shown in place of their cards
        self.presenting = False
        self.title = ElidedLabel(role="title")
        self.subtitle = ElidedLabel(role="muted")
        self.table = PuzzleTable()
        self.verdict = SelectionBar()
        self.large_verdict: PresentedLine | None = None
        self.picture: TablePicture | None = None
        self.picture_button = button("Show picture", self._toggle_picture, "quiet")
        self.photo_button = button("New photo…", self.photo_wanted.emit, "quiet")
        self.photo_button.setToolTip("Bring this table up to date from another photo of it")
        self.review_button = button("Check…", self.review_wanted.emit, "quiet")
        self.review_button.setToolTip("Compare the cards with the picture, and correct them")
        self.doubt = Banner(button("Check the cards…", self.review_wanted.emit, "quiet"))
        self._empty = self._invitation()
        self._views = QStackedWidget()
        self._views.addWidget(self.table)
        self._views.addWidget(self._empty)
        buttons = row(self.review_button, self.photo_button, self.picture_button, spacing=0)
        self.subtitle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # it gives way first
        heading = row(self.title, self.subtitle, buttons, spacing=12)
        heading.setStretch(1, 1)
        self._heading = QWidget()
        self._heading.setLayout(heading)
        self._heading.setContentsMargins(4, 0, 0, 0)
        self._layout = column(self._heading, self.doubt, self._views, self.verdict, spacing=6)
        self._layout.setStretchFactor(self._views, 6)
        self.setLayout(self._layout)
        self.table.selection_changed.connect(self._judge)
        self.table.moved.connect(self._move)
        self.verdict.add_wanted.connect(self._add_third)
        state.view_changed.connect(self._follow)
        self._follow()

    def light(self, cards: Sequence[Card]) -> None:
        self.table.light(cards)
        if self.picture:
            self.picture.light(cards)

    def present(self, presenting: bool) -> None:
        """Show only the cards, numbered, and the verdict in large type."""
        if not self.large_verdict:
            self.large_verdict = PresentedLine()
            self._layout.addWidget(self.large_verdict, 1)
        self.presenting = presenting
        self.large_verdict.setVisible(presenting)
        self._heading.setVisible(not presenting)
        self.table.show_numbers(presenting)
        self.light(())
        self._follow()

    def _invitation(self) -> QWidget:
        words = label("This puzzle has no cards yet.\nPick them from the deck, or paste a card list.", "muted")
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        pick = self.pick_button = QPushButton("Add cards…")
        pick.setProperty("role", "primary")
        widget = QWidget()
        widget.setLayout(column(STRETCH, words, row(STRETCH, pick, STRETCH), STRETCH, spacing=14))
        return widget

    def _follow(self) -> None:
        state = self._state
        puzzle = state.puzzle or Puzzle(0, "")
        if puzzle.id != self._shown:
            self.table.clearSelection()
            self._shown = puzzle.id
        self.table.show_cards(puzzle.cards, puzzle.rows, puzzle.columns)
        self.table.mark(state.hint.cards if state.hint else (), () if self.presenting else puzzle.new_cards)
        picture = self._picture_view(puzzle)
        self._views.setCurrentWidget(picture or (self.table if puzzle.cards else self._empty))
        self.setFocusProxy(picture or self.table)
        self.verdict.setVisible(bool(puzzle.cards) and not self.presenting)
        self.doubt.say(puzzle.photo.doubt if puzzle.photo and not self.presenting else "")
        self._show_heading(puzzle, picture)
        self._judge()

    def _show_heading(self, puzzle: Puzzle, picture: TablePicture | None) -> None:
        facts = [puzzle.origin.label, counted(len(puzzle.cards), "card")]
        if picture and (later := set(puzzle.cards) - set(picture.reading.cards)):
            facts = [f"{counted(len(later), 'card')} not on the picture"]
        self.title.setText(puzzle.name)
        self.subtitle.setText(" · ".join(filter(None, facts)))
        self.review_button.setVisible(picture is not None)
        self.photo_button.setVisible(puzzle.photo is not None)
        self.picture_button.setVisible(puzzle.photo is not None)
        self.picture_button.setText("Show cards" if picture else "Show picture")

    def _toggle_picture(self) -> None:
        if self._state.puzzle:
            self._as_pictures ^= {self._state.puzzle.id}
            self._follow()

    def _picture_view(self, puzzle: Puzzle) -> TablePicture | None:
        if self.presenting or puzzle.id not in self._as_pictures:
            return None
        if not (reading := self._state.reading):
            self._as_pictures.discard(puzzle.id)
            return None
        if not self.picture:
            from setgui.ui.set.picture.photo_views import TablePicture

            self.picture = TablePicture(self.table, reading)
            self._views.addWidget(self.picture)
        self.picture.set_reading(reading)
        return self.picture

    def _judge(self) -> None:
        if self.presenting and self.large_verdict:
            self.large_verdict.show_selection(self.table.selected, self._state)
            self.table.mark_third(None)
        else:
            self.verdict.show_selection(self.table.selected, self.table.cards, self._state.answers_hidden)
            self.table.mark_third(self.verdict.third)
        selected = self.table.selected
        if (self.verdict.third and not self.presenting) or (len(selected) == 3 and is_set(*selected)):
            self._state.core.reveal(tuple(self.table.cards))

    def _move(self, cards: Sequence[Card], place: int) -> None:
        if self._state.puzzle:
            self._state.edit(edits.move_cards, self._state.puzzle.name, cards, place)

    def _add_third(self, card: Card) -> None:
        if self._state.puzzle:
            self._state.edit(edits.add_cards, self._state.puzzle.name, [card])
            self.setFocus()
