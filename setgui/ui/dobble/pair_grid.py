"""The Grid tab: every card against every other, with the bad pairs marked."""

from itertools import islice

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QScrollArea, QWidget

from setgui.dobble.bits import members
from setgui.dobble.check import sharing
from setgui.dobble.pairs import Pairs
from setgui.ui.dobble.analysis import Analysis
from setgui.ui.dobble.panels import PickPanel
from setgui.ui.dobble.picker import Picker, Row
from setgui.ui.kit.keys import ARROW_STEPS
from setgui.ui.kit.theme import scaled_font, theme
from setgui.ui.kit.widgets import STRETCH, button, column, label, paragraph, row
from setgui.ui.window_state import WindowState
from setgui.wording import capitalised, counted

MAX_GRID_CARDS = 200

_MOST_LISTED = 2_000
_SMALLEST_CELL, _LARGEST_CELL = 6, 36
_LEFT, _TOP = 30, 18  # room for the card numbers

Pair = tuple[int, int]  # places, as row and column


class PairGrid(QWidget):
    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._pairs, self._count = Pairs((), ()), 0
        self.pair: Pair | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Cards against cards")

    def show_pairs(self, pairs: Pairs) -> None:
        self._pairs, self._count = pairs, len(pairs.none)
        if self.pair and max(self.pair) >= self._count:
            self.pair = None
        self.setMinimumSize(QSize(_LEFT + 10, _TOP + 4) + QSize(1, 1) * (_SMALLEST_CELL * self._count))
        self.update()

    def pick(self, pair: Pair) -> None:
        if all(0 <= place < self._count for place in pair):
            self.pair = pair
            self.update()
            self.picked.emit()

    @property
    def _cell(self) -> int:
        return max(
            1, min(_LARGEST_CELL, min(self.width() - _LEFT - 10, self.height() - _TOP - 4) // max(1, self._count))
        )

    def cell_rect(self, down: int, across: int) -> QRect:
        cell = self._cell
        return QRect(_LEFT + across * cell, _TOP + down * cell, cell - 1, cell - 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, cell, count = theme().colors, self._cell, self._count
        side = cell * count
        with QPainter(self) as painter:
            painter.fillRect(_LEFT, _TOP, side, side, QColor(colors.selected))
            for place in range(count):
                painter.fillRect(_LEFT, _TOP + (place + 1) * cell - 1, side, 1, QColor(colors.surface))
                painter.fillRect(_LEFT + (place + 1) * cell - 1, _TOP, 1, side, QColor(colors.surface))
                painter.fillRect(self.cell_rect(place, place), QColor(colors.surface))
            # Hollow and solid marks, so that color is not the only difference.
            hollow, solid, hole, rim = (
                QColor(colors.warning),
                QColor(colors.error),
                QColor(colors.warning_fill),
                max(1, cell // 7),
            )
            seen = event.rect()
            for down in range(max(0, (seen.top() - _TOP) // cell), min(count, (seen.bottom() - _TOP) // cell + 1)):
                for across in members(self._pairs.none[down]):
                    area = self.cell_rect(down, across)
                    painter.fillRect(area, hollow)
                    painter.fillRect(area.adjusted(rim, rim, -rim, -rim), hole)
                for across in members(self._pairs.many[down]):
                    painter.fillRect(self.cell_rect(down, across), solid)
            self._paint_numbers(painter)
            if self.pair:
                painter.setPen(QPen(QColor(colors.accent if self.hasFocus() else colors.text), 2))
                painter.drawRect(self.cell_rect(*self.pair).adjusted(-1, -1, 1, 1))

    def _paint_numbers(self, painter: QPainter) -> None:
        painter.setFont(scaled_font(self.font(), 0.8))
        painter.setPen(QColor(theme().colors.accent if self.hasFocus() else theme().colors.muted))
        step = 1 if self._cell >= 18 else 5
        for number in {1, *range(step, self._count + 1, step)} if self._count else ():
            middle = self.cell_rect(number - 1, number - 1).center()
            painter.drawText(QRect(middle.x() - 20, 0, 41, _TOP - 2), Qt.AlignmentFlag.AlignCenter, str(number))
            beside = QRect(0, middle.y() - 10, _LEFT - 5, 21)
            painter.drawText(beside, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, str(number))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint() - QPoint(_LEFT, _TOP)
        self.pick((point.y() // self._cell, point.x() // self._cell))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROW_STEPS.get(Qt.Key(event.key())):
            across, down = step
            self.pick((self.pair[0] + down, self.pair[1] + across) if self.pair else (0, 1))
        else:
            super().keyPressEvent(event)


class GridTab(QWidget):
    """Past `MAX_GRID_CARDS` the squares would be too small to hit, so the bad pairs are listed."""

    def __init__(self, state: WindowState, analysis: Analysis) -> None:
        super().__init__()
        self._state, self._analysis = state, analysis
        self.grid = PairGrid()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setProperty("role", "bare")
        self._scroll.setWidget(self.grid)
        self.summary = paragraph(role="muted")
        self.list = Picker[Pair]("Bad pairs", self._describe, most=1)
        self.next_button = button("Ne&xt bad pair", self._pick_next)
        self._key = QWidget()
        self._key.setLayout(
            row(
                label("□ share nothing", "warning"),
                label("■ share more than one", "error"),
                STRETCH,
                self.next_button,
                spacing=16,
            )
        )
        self.panel = PickPanel(state)
        layout = row(column(self._key, self._scroll, self.summary, self.list), self.panel, spacing=12)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        layout.setContentsMargins(0, 12, 0, 0)
        self.setLayout(layout)

        self.grid.picked.connect(self._show_pick)
        self.list.picked_changed.connect(self._show_pick)
        state.deck_turned.connect(self._forget_pick)
        analysis.began.connect(self._refresh)
        analysis.reported.connect(self._refresh)
        self._refresh()

    @property
    def _pairs(self) -> Pairs:
        return self._analysis.report.check.pairs if self._analysis.report else Pairs((), ())

    def _forget_pick(self) -> None:
        self.grid.pair = None

    def _refresh(self) -> None:
        pairs, gridded = self._pairs, len(self._state.cards) <= MAX_GRID_CARDS
        for widget in (self._key, self._scroll):
            widget.setVisible(gridded)
        for other in (self.summary, self.list):
            other.setVisible(not gridded)
        self.grid.show_pairs(pairs if gridded else Pairs((), ()))
        self.next_button.setEnabled(bool(pairs.bad_count))
        self.list.show_rows([] if gridded else list(islice(pairs.bad(), _MOST_LISTED)))
        found = f"It has {counted(pairs.bad_count, 'bad pair') if pairs.bad_count else 'no bad pair'}."
        cut = f" These are the first {_MOST_LISTED:,}." if pairs.bad_count > _MOST_LISTED else ""
        self.summary.setText(f"The deck has too many cards for a grid. {found + cut if self._analysis.report else ''}")

    def _describe(self, pair: Pair) -> Row:
        deck = self._state.cards
        return Row("", capitalised(sharing(deck, pair[0] + 1, pair[1] + 1)) if max(pair) < len(deck) else "")

    def _pick_next(self) -> None:
        after = self.grid.pair or (-1, -1)
        self.grid.pick(next((pair for pair in self._pairs.bad() if pair > after), None) or next(self._pairs.bad()))

    def _show_pick(self) -> None:
        pair = next(iter(self.list.picked), self.grid.pair)
        if not pair or max(pair) >= len(self._state.cards):
            hint = "Click a square, or use the arrow keys." if self.list.isHidden() and self._state.cards else ""
            self.panel.show_cards("Pick a pair to see its two cards", detail=hint)
        elif pair[0] == pair[1]:
            self.panel.show_cards(f"Card {pair[0] + 1}", [pair[0] + 1])
        else:
            self.panel.show_pair(pair[0] + 1, pair[1] + 1)
        if self.grid.pair:
            middle = self.grid.cell_rect(*self.grid.pair).center()
            self._scroll.ensureVisible(middle.x(), middle.y())
