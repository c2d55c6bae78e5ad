"""The card table of a game: a key on each card, hints, and brief motion."""

from collections.abc import Mapping
from math import ceil, pi, sin

from PySide6.QtCore import QRect, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from setgui.play.game import Game
from setgui.play.modes.mode import Cards
from setgui.play.table_layout import MOST_KEYED, ROWS, rows_of
from setgui.set.card import Card
from setgui.ui.kit.theme import theme
from setgui.ui.play.hint_marks import paint_hint, paint_tag
from setgui.ui.set.cards.view import CardView

_MOTION_MS = 220
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


class PlayTable(CardView):
    """Emits `claimed` as soon as enough cards are picked.

    A puzzle fills the view as on the solver's table. A dealt table runs down columns of three, in cells whose size the
    owner fixes, so that a new column moves nothing.
    """

    claimed = Signal(object)

    def __init__(self) -> None:
        super().__init__("Game table", with_codes=True)
        self.game: Game | None = None
        self.keys: Mapping[Card, str] = {}
        self.motion = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MOTION_MS)
        self._fixed_cell = QSize(1, 1)
        self._arriving: set[Card] = set()
        self._shaking: Cards = ()
        self.motion.valueChanged.connect(lambda: self.viewport().update())
        self.picked.connect(self._toggle)

    @property
    def dealt(self) -> bool:
        return self.game is not None and not self.game.mode.keeps_cards

    def show_game(self, game: Game, keys: Mapping[Card, str]) -> None:
        old, place = self.game, self.currentIndex().row()
        self.game, self.keys = game, keys
        if not old or (old.started, old.finds, old.misses, old.over) != (
            game.started,
            game.finds,
            game.misses,
            game.over,
        ):
            self.clearSelection()
        self.setFlow(CardView.Flow.TopToBottom if self.dealt else CardView.Flow.LeftToRight)
        self.show_cards(game.previous + game.table)
        if self.cards and place >= 0:  # the focus ring stays in its place, whatever card comes there
            self.make_current(self.cards[min(place, len(self.cards) - 1)])
        self.viewport().update()

    def animate(self, arriving: set[Card], shaking: Cards) -> None:
        """Only the painting moves: the cards can be picked from the first moment."""
        self._arriving, self._shaking = arriving, shaking
        self.motion.stop()
        self.motion.start()

    def fix_cell(self, cell: QSize) -> None:
        self._fixed_cell = cell
        self.arrange()

    def columns_wanted(self) -> int:
        if self.dealt:
            return max(1, ceil(len(self.cards) / ROWS))
        if self.game and 0 < len(self.game.table) <= MOST_KEYED:
            return len(rows_of(self.game)[0])
        return super().columns_wanted()

    def face(self, cell: QRect, place: int) -> QRect:
        pad = padding(cell.width())
        return cell.adjusted(pad, pad, -pad, -pad) if self.dealt else super().face(cell, place)

    def arrow_step(self, key: Qt.Key) -> int:
        across = {Qt.Key.Key_Left: -ROWS, Qt.Key.Key_Right: ROWS}
        return across[key] if self.dealt and key in across else super().arrow_step(key)

    def arrange(self) -> None:
        if not self.dealt:
            super().arrange()
            return
        self.columns, self.cell = self.columns_wanted(), self._fixed_cell
        self.setViewportMargins(0, 0, 0, 0)
        self.doItemsLayout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = "" if event.modifiers() & _COMMAND_KEYS else event.text().lower()
        if card := next((card for card, key in self.keys.items() if key == typed), None):
            if not event.isAutoRepeat():
                self._toggle(card)
        elif event.key() == Qt.Key.Key_Escape:
            self.clearSelection()
        else:
            super().keyPressEvent(event)

    def _toggle(self, card: Card) -> None:
        if self.game and not self.game.over:
            self.select(set(self.selected) ^ {card})
            if len(cards := self.selected) == self.game.mode.claim_size:
                self.clearSelection()
                self.claimed.emit(cards)

    def paint_face(self, painter: QPainter, rect: QRect, card: Card, selected: bool) -> None:
        painter.save()
        if self.motion.state() == QVariantAnimation.State.Running:
            done = self.motion.currentValue()
            if card in self._shaking:
                painter.translate(round(0.8 * padding(rect.width()) * sin(4 * pi * done)), 0)
            elif card in self._arriving:
                painter.setOpacity(0.2 + 0.8 * done)
        super().paint_face(painter, rect, card, selected)
        if self.game and card in self.game.hinted:
            paint_hint(painter, rect, self.game.hinted.index(card) + 1, outlined=not selected)
        if key := self.keys.get(card):
            self._paint_key(painter, rect, key.upper(), selected)
        painter.restore()

    def _paint_key(self, painter: QPainter, card: QRect, key: str, selected: bool) -> None:
        """On the card's corner and partly off it, where no symbol reaches."""
        side = max(14, min(26, card.height() // 5))
        out = min(padding(card.width()), side // 4)
        cap = QRect(card.right() + out - side, card.top() - out + 1, side, side)
        fill, ink = (theme().colors.primary, "#ffffff") if selected else ("#dde2ea", "#39425a")
        paint_tag(painter, cap, key, fill=fill, ink=ink, text_share=0.66, radius=4)


def padding(cell_width: int) -> int:
    """Half the gap between two cards."""
    return max(3, min(9, round(0.04 * cell_width)))
