from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from setgui.set.deal import deal
from setgui.ui.set.deal_dialog import DealDialog
from tests.ui.driving import click, dialog


def test_the_seed_is_a_click_away_and_shows_nowhere_on_the_puzzle(qtbot, window):
    window.puzzle_actions.deal.trigger()
    form = dialog(qtbot, DealDialog)
    assert not form.seed.isVisible()
    click(form.seed_button)
    assert form.seed.isVisible()
    QTest.keyClicks(form.seed, "4821\r")
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is None)
    assert window.state.puzzle.cards == deal(12, 4821)
    assert (window.page.title.text(), window.page.subtitle.text()) == ("Puzzle 1", "12 cards")
    assert "4821" not in window.edit_actions.undo.text()
