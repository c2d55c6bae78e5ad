"""Lays out a game's cards, the last claim at their left, and the finds in the room that is kept for extra cards."""

from math import ceil

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from setgui.paint.grid import Grid, fit_grid
from setgui.play.set.modes.mode import Cards
from setgui.play.set.position import SetPosition
from setgui.play.set.table_layout import folded, keys_of, rows_of
from setgui.set.board_rows import width_of
from setgui.set.card import Card
from setgui.ui.kit.widgets import ElidedLabel, Panel, column, label
from setgui.ui.play.set.cards import GameCards
from setgui.ui.play.set.claim_list import ClaimList
from setgui.ui.play.set.verdict_marks import VerdictMarks
from setgui.ui.play.views import Choices
from setgui.ui.set.cards.look import card_look
from setgui.ui.set.cards.view import MOST_PADDING

_LARGE_ENOUGH = 175  # a card's long side. Room for an extra column is kept only if the cards stay this large
_LONGEST_SIDE = 440
_GAP, _TIGHT_GAP = 14, 6
_LIST_WIDTH, _LEAST_LIST_WIDTH, _MOST_LIST_WIDTH = 200, 120, 300


class TableArea(QWidget):
    def __init__(self, cards: GameCards, last_claim: GameCards) -> None:
        super().__init__()
        self.cards, self.last_claim = cards, last_claim
        self.keys: dict[Card, str] = {}
        self._position: SetPosition | None = None
        self._choices = Choices()
        self.found, self.found_title = ClaimList("Found so far"), ElidedLabel(role="heading")
        self._last_title = ElidedLabel(role="muted")
        self._last_title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._no_last = label("The first set that is found stays here", "muted", wrap=True)
        self._no_last.setAlignment(Qt.AlignmentFlag.AlignCenter)
        last_claim.setMinimumSize(1, 1)
        last_claim.most_padding = _TIGHT_GAP // 2
        self.last_panel, self.found_panel = Panel(), Panel()
        last_layout = column(self._last_title, last_claim, self._no_last, spacing=0, margin=1)
        last_layout.setStretch(1, 1)
        last_layout.setStretch(2, 1)
        self.last_panel.setLayout(last_layout)
        self.found_panel.setLayout(column(self.found_title, self.found, spacing=2, margin=6))
        for part in (self.last_panel, cards, self.found_panel):
            part.setParent(self)
        self.marks = VerdictMarks(self)
        card_look().changed.connect(self._arrange)

    def minimumSizeHint(self) -> QSize:
        return QSize(400, 150)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.marks.clear()
        self.marks.resize(self.size())
        self._arrange()

    def show_position(self, position: SetPosition, choices: Choices) -> None:
        self._position, self._choices = position, choices
        self.last_claim.show_rows([(card,) for card in position.previous])
        self.last_claim.setVisible(bool(position.previous))
        self._no_last.setVisible(not position.previous)
        self._last_title.setText(f"Last {position.mode.noun}")
        self.last_panel.setVisible(position.mode.builds_on_last)
        self._arrange()

    def view_of(self, card: Card) -> GameCards:
        return self.last_claim if card in self.last_claim.cards else self.cards

    def card_rect(self, card: Card) -> QRect:
        """Where a card is drawn, in this widget."""
        view = self.view_of(card)
        rect = view.card_rect(card)
        return QRect(view.viewport().mapTo(self, rect.topLeft()), rect.size())

    def _arrange(self) -> None:
        """Where the cards start and how large they are does not depend on the deal, while they fit the room kept."""
        if not (position := self._position):
            return
        mode, rows = position.mode, self._rows(position)
        self.keys = keys_of(position, rows, self._choices.keyboard)
        self.cards.keys = self.last_claim.keys = self.keys if self._choices.keys else {}
        self.cards.show_rows(rows, position.source.columns)
        filled = max(1, width_of(tuple(map(len, rows)), position.source.columns))
        beside = 1 if mode.builds_on_last else 0
        if mode.keeps_cards:
            usual = columns = filled
            down, across = max(1, len(rows)), self.width() - _LIST_WIDTH
        else:
            down, across, usual = max(mode.rows, len(rows)), self.width(), ceil(mode.table_size / mode.rows)
            spacious, tight = (self._grid(beside + usual + spare, down, across) for spare in (1, 0))
            roomy = _is_large(spacious) or spacious.card_width == tight.card_width
            columns = max(filled, usual + 1 if roomy else usual)
        grid = self._grid(beside + columns, down, across)
        if not _is_large(grid):
            grid = self._grid(beside + columns, down, across, _TIGHT_GAP)
        self.cards.most_padding = MOST_PADDING if grid.gap == _GAP else _TIGHT_GAP // 2
        pitch, height = int(grid.card_width + grid.gap), min(self.height(), int(grid.height + _GAP) + 2)
        wanted = max((beside + columns) * pitch, (beside + usual) * pitch + _LIST_WIDTH)
        left, top = max(0, (self.width() - wanted) // 2), (self.height() - height) // 2
        if self.width() - (beside + usual) * pitch < _LEAST_LIST_WIDTH:
            left = (self.width() - (beside + columns) * pitch) // 2
        self._place_last_claim(left, grid, mode.claim_size)
        self.cards.least_columns, self.cards.least_rows = columns, 1 if mode.keeps_cards else down
        self.cards.setGeometry(left + beside * pitch, top, columns * pitch, height)
        self.cards.arrange()
        start = left + (beside + max(usual, filled)) * pitch + _GAP // 2
        room = self.width() - start
        width = min(max(room - left, _LIST_WIDTH), room, _MOST_LIST_WIDTH)
        self.found_panel.setVisible(width >= _LEAST_LIST_WIDTH)
        self.found_panel.setGeometry(start, top + _GAP // 2, width, height - _GAP)

    def _place_last_claim(self, left: int, grid: Grid, cards: int) -> None:
        """Its cards are as large as the table's and level with its lowest rows, as far as the height allows."""
        title = self._last_title.sizeHint().height()
        height = min(self.height(), title + cards * int(grid.card_height + _TIGHT_GAP) + _GAP)
        rows_above = max(0, grid.rows - cards) * int(grid.card_height + grid.gap)
        top = max(0, min(self.height() - height, (self.height() - height - title + rows_above) // 2))
        self.last_claim.longest_side = max(grid.card_width, grid.card_height)
        self.last_panel.setGeometry(left, top, int(grid.card_width + grid.gap) - 4, height)
        self.last_claim.arrange()

    def _rows(self, position: SetPosition) -> list[Cards]:
        """Extra cards add a column. If that makes the cards small, and a row leaves them larger, they add a row."""
        rows, beside = rows_of(position), 1 if position.mode.builds_on_last else 0
        columns = max(map(len, rows), default=0)
        if position.mode.keeps_cards or columns <= ceil(position.mode.table_size / position.mode.rows):
            return rows
        wide = self._grid(beside + columns, len(rows), self.width(), _TIGHT_GAP)
        tall = self._grid(beside + columns - 1, len(rows) + 1, self.width(), _TIGHT_GAP)
        return folded(rows, columns - 1) if not _is_large(wide) and tall.card_width > wide.card_width else rows

    def _grid(self, columns: int, rows: int, width: int, gap: int = _GAP) -> Grid:
        aspect = card_look().aspect
        room = width - gap, self.height() - gap
        return fit_grid(
            columns * rows, *room, aspect=aspect, gap=gap, widest=_LONGEST_SIDE * min(aspect, 1), columns=columns
        )


def _is_large(grid: Grid) -> bool:
    return max(grid.card_width, grid.card_height) >= _LARGE_ENOUGH
