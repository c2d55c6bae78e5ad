"""Changes one feature of a card at a click."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QWidget

from setgui.set.card import DECK, FEATURES, Card
from setgui.ui.kit.keys import ARROW_STEPS
from setgui.ui.kit.theme import theme
from setgui.ui.kit.widgets import label
from setgui.ui.set.cards.pixmaps import card_size, draw_card
from setgui.ui.set.cards.view import outline

_KEYS = ("&Number", "&Color", "S&hading", "Sha&pe")
_CARD = card_size(34)


class FeatureEditor(QWidget):
    """A row for each feature. Each choice is drawn as the card that it would make."""

    changed = Signal(object)  # the card

    def __init__(self) -> None:
        super().__init__()
        self.choices = [[_Choice(word) for word in feature.words] for feature in FEATURES]
        self._labels = [label(text) for text in _KEYS]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        grid.setColumnStretch(0, 1)
        for line, (name, choices) in enumerate(zip(self._labels, self.choices, strict=True)):
            grid.addWidget(name, line, 0)
            for value, choice in enumerate(choices):
                grid.addWidget(choice, line, value + 1)
                choice.clicked.connect(lambda _=False, choice=choice: self.changed.emit(choice.card))
                choice.stepped.connect(partial(self._step, line, value))

    def show_card(self, card: Card) -> None:
        for line, choices in enumerate(self.choices):
            self._labels[line].setBuddy(choices[card.values[line]])
            for value, choice in enumerate(choices):
                choice.card = Card.of(*(value if at == line else old for at, old in enumerate(card.values)))
                choice.setChecked(choice.card == card)
                # Tab stops once in each row, as in a group of radio buttons.
                choice.setFocusPolicy(Qt.FocusPolicy.TabFocus if choice.isChecked() else Qt.FocusPolicy.NoFocus)
                choice.update()

    def _step(self, line: int, value: int, across: int, down: int) -> None:
        choices = self.choices[(line + down) % len(FEATURES)]
        if across:
            choices[(value + across) % len(choices)].click()
        next(choice for choice in choices if choice.isChecked()).setFocus()


class _Choice(QAbstractButton):
    stepped = Signal(int, int)  # an arrow key's move, across and down

    def __init__(self, word: str) -> None:
        super().__init__()
        self.card = DECK[0]
        self.setCheckable(True)
        self.setAccessibleName(word)
        self.setToolTip(word)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedSize(_CARD + QSize(8, 6))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROW_STEPS.get(Qt.Key(event.key())):
            self.stepped.emit(*step)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRect(4, 3, _CARD.width(), _CARD.height())
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.3)
            draw_card(painter, rect, self.card)
            if self.isChecked():
                outline(painter, rect, theme().colors.accent, 6 if self.hasFocus() else 3)
