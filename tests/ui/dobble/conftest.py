import pytest
from PySide6.QtTest import QTest

from tests.ui.driving import LEFT, click_tool


@pytest.fixture
def open_analyser(qtbot):
    """As a user does, from a main window's toolbar."""

    def open_analyser(window):
        click_tool(window, window.tool_actions.dobble)
        analyser = window.tool_actions.analyser
        qtbot.waitUntil(analyser.isActiveWindow)
        return analyser

    return open_analyser


@pytest.fixture
def analyser(window, open_analyser):
    return open_analyser(window)


@pytest.fixture
def settle(qtbot, analyser):
    workers = analyser.importer.jobs, analyser.analysis.jobs, analyser.deck_actions.jobs
    return lambda: qtbot.waitUntil(lambda: not any(worker.busy for worker in workers), timeout=20_000)


@pytest.fixture
def load(analyser, settle, tmp_path):
    """Opens a deck file with this text, and turns to a tab."""

    def load(text, tab=None):
        (tmp_path / "box.csv").write_text(text, encoding="utf-8")
        analyser.importer.open_files([tmp_path / "box.csv"])
        settle()
        analyser.page.tabs.setCurrentWidget(tab or analyser.page.cards)

    return load


@pytest.fixture
def click_row():
    return lambda view, row: QTest.mouseClick(
        view.viewport(), LEFT, pos=view.visualRect(view.model().index(row)).center()
    )
