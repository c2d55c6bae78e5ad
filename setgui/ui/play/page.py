"""The game on screen. It shows what it is given, and asks for moves by signal."""

from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from setgui.play import descriptions
from setgui.play.game import Game
from setgui.play.modes.mode import Cards
from setgui.play.stopwatch import Stopwatch, clock_text
from setgui.play.table_layout import keys_of
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, button, column, label, row
from setgui.ui.play.news_bar import NewsBar
from setgui.ui.play.table_area import TableArea


class Choices(NamedTuple):
    """How the player likes a game to be shown."""

    keyboard: str
    clock: bool
    motion: bool


class GamePage(QWidget):
    pause_wanted = Signal()
    resume_wanted = Signal()
    resign_wanted = Signal()
    another_wanted = Signal()
    statistics_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Game, bool, Choices] | None = None
        self.title = ElidedLabel(role="title")
        self.subtitle = ElidedLabel(role="muted")
        self.score = label(role="muted")
        self.clock = label(role="title")
        self.clock.setAccessibleDescription("Time played")
        self.pause_button = button("Pause", self.pause_wanted.emit, "quiet")
        self.resign_button = button("Give up", self.resign_wanted.emit, "quiet")
        self.another_button = button("New game…", self.another_wanted.emit, "quiet")
        self.statistics_button = button("Statistics…", self.statistics_wanted.emit, "quiet")
        self.resume_button = button("Resume", self.resume_wanted.emit, "primary")
        self.area = TableArea()
        self.table, self.side = self.area.table, self.area.side
        self.news = NewsBar()
        self._cards = QWidget()
        self._cards.setLayout(column(self.area, self.news, spacing=6))
        self._views = QStackedWidget()
        self._views.addWidget(self._cards)
        self._views.addWidget(self._cover())
        buttons = self.pause_button, self.resign_button, self.another_button, self.statistics_button
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must not take the keys from the cards
        heading = row(self.title, self.subtitle, STRETCH, self.score, self.clock, row(*buttons, spacing=0), spacing=14)
        heading.setContentsMargins(4, 0, 0, 0)
        layout = column(heading, self._views, spacing=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.side.found.lit.connect(self._light)
        self.side.missed.lit.connect(self._light)

    def _cover(self) -> QWidget:
        words = label("The cards are hidden, and the clock has stopped.", "muted")
        parts = (row(STRETCH, part, STRETCH) for part in (label("Paused", "title"), words, self.resume_button))
        cover = QWidget()
        cover.setLayout(column(STRETCH, *parts, STRETCH, spacing=12))
        return cover

    def show_game(self, game: Game, now: float, choices: Choices) -> None:
        self.clock.setText(clock_text(game.watch.seconds(now)))
        # All but the running clock, so that a tick disturbs nothing.
        shown = game._replace(watch=Stopwatch()), game.paused, choices
        if shown == self._shown:
            return
        old, self._shown = self._shown and self._shown[0], shown
        self.title.setText(descriptions.title(game))
        self.subtitle.setText(descriptions.provenance(game))
        self.score.setText("" if game.over else descriptions.score(game))
        self.clock.setVisible(choices.clock and not game.over)
        self.table.show_game(game, {} if game.over else keys_of(game, choices.keyboard))
        self.side.show_game(game)
        self.area.arrange()
        self._show_state(game)
        if old != shown[0]:
            self.news.tell(descriptions.ending(game) if game.over else descriptions.news(game))
            if old and choices.motion:
                arriving = {card for card in game.table if card not in old.table}
                self.table.animate(arriving, game.last.cards if game.last.event == "wrong" else ())

    def _show_state(self, game: Game) -> None:
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        self._views.setCurrentIndex(game.paused)
        self.setFocusProxy(self.resume_button if game.paused else self.table)
        if had_focus:
            self.setFocus()
        self.pause_button.setVisible(game.watch.running)
        self.resign_button.setVisible(not game.over)
        self.another_button.setVisible(game.over)
        self.statistics_button.setVisible(game.over)

    def _light(self, cards: Cards) -> None:
        """Only a claim that is still on the table can be lit."""
        self.table.light(cards if set(cards) <= set(self.table.cards) else ())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Card keys also work from the side list and the buttons, and Enter presses Resume."""
        if not self._cards.isVisible():
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self.resume_wanted.emit()
        elif event.text().lower() in self.table.keys.values():
            self.table.setFocus()
            self.table.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if event.spontaneous():  # the window was minimised
            self.pause_wanted.emit()
