import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from tests.ui.driving import enter


class Player:
    """Uses a window as a person does."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.actions = window.play_actions

    @property
    def game(self):
        return self.actions.games.game

    @property
    def page(self):
        return self.actions.controller.page

    def type(self, *lines):
        enter(self.qtbot, self.window, *lines)
        QApplication.processEvents()

    def press(self, button):
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
        QApplication.processEvents()

    def click(self, cards):
        table = self.page.table
        for card in cards:
            self.qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=table.card_rect(card).center())

    def key(self, *keys):
        for key in keys:
            self.qtbot.keyClick(self.window.focusWidget(), key)

    def places(self):
        QApplication.processEvents()
        table = self.page.table
        corner = table.viewport().mapTo(self.window, table.viewport().rect().topLeft())
        return {card: table.card_rect(card).translated(corner) for card in table.cards}

    def answer(self, text):
        """Press this button of the next question."""

        def press():
            (box,) = (box for box in self.window.findChildren(QMessageBox) if box.isVisible())
            next(button for button in box.buttons() if button.text() == text).click()

        QTimer.singleShot(0, press)


@pytest.fixture
def new_player(qtbot, open_window):
    return lambda: Player(qtbot, open_window())


@pytest.fixture
def player(new_player):
    return new_player()
