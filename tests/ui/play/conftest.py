import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from setgui.play.game import COUNTDOWN_SECONDS
from setgui.play.set.position import claim_of
from setgui.ui.play import controller
from tests.ui.driving import enter


class Player:
    """Uses a window as a person does."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.actions = window.play_actions
        self.now = self.actions.games.clock()
        self.actions.games.clock = lambda: self.now

    @property
    def game(self):
        return self.actions.games.game

    @property
    def page(self):
        return self.actions.controller.page

    @property
    def position(self):
        return self.game.position

    @property
    def table(self):
        return self.page.table

    @property
    def result(self):
        """The result of a game that was played out, once it shows."""
        self.qtbot.waitUntil(self.actions.controller.result_page.isVisible)
        return self.actions.controller.result_page

    @property
    def review(self):
        """The review, once it shows, by way of the result if there is one."""
        self.qtbot.waitUntil(lambda: self.actions.controller.reviewing)
        if self.actions.controller.result_page.isVisible():
            self.press(self.result.review_button)
        return self.actions.controller.review_page

    def wait(self, seconds):
        """Let time pass, as the window's own ticks would."""
        for _ in range(round(2 * seconds)):
            self.now += 0.5
            self.actions.controller.tick()

    def count_down(self):
        self.wait(COUNTDOWN_SECONDS)

    def finish(self):
        while not self.game.over:
            self.click(claim := self.position.claims[0])
            assert self.game.finds[-1].claim == claim_of(claim)

    def type(self, *lines):
        """Type in the console, and leave it as the reply says."""
        enter(self.qtbot, self.window, *lines)
        if self.window.docks_hidden:
            self.qtbot.keyClick(self.window.console.prompt, Qt.Key.Key_Escape)
        QApplication.processEvents()

    def press(self, button):
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
        QApplication.processEvents()

    def click(self, cards):
        for card in cards:
            view = self.table.area.view_of(card)
            self.qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.card_rect(card).center())

    def key(self, *keys):
        for key in keys:
            self.qtbot.keyClick(self.window.focusWidget(), key)

    def places(self):
        QApplication.processEvents()
        area = self.table.area
        corner = area.mapTo(self.window, area.rect().topLeft())
        return {card: area.card_rect(card).translated(corner) for card in (*area.last_claim.cards, *area.cards.cards)}

    def answer(self, text):
        """Press this button of the next question."""

        def press():
            (box,) = (box for box in self.window.findChildren(QMessageBox) if box.isVisible())
            next(button for button in box.buttons() if button.text() == text).click()

        QTimer.singleShot(0, press)


@pytest.fixture
def new_player(qtbot, open_window, monkeypatch):
    monkeypatch.setattr(controller, "_LAST_VERDICT_MS", 1)
    return lambda: Player(qtbot, open_window())


@pytest.fixture
def player(new_player):
    return new_player()
