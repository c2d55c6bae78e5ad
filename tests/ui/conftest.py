import pytest
from PySide6.QtGui import QDesktopServices

from setgui.jobs import finish_all
from setgui.ui.kit.theme import theme
from setgui.ui.main_window import MainWindow
from setgui.ui.set.cards.drawing import card_look
from setgui.workspace.core import Core
from setgui.workspace.editor import Editor
from setgui.workspace.store import Store


@pytest.fixture(autouse=True)
def _styled(qapp):
    """Every widget is tested in the app's own style, and leaves no thread or choice of look behind."""
    theme()
    yield
    finish_all()
    card_look.cache_clear()
    if (theme().scheme, theme().color_cue) != ("system", False):
        theme().choose("system", False)


@pytest.fixture(autouse=True)
def opened_outside(monkeypatch):
    """The addresses that the desktop was asked to open. No test starts a real viewer."""
    addresses = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda address: addresses.append(address) or True)
    return addresses


@pytest.fixture
def open_window(qtbot, home):
    """Opens the main window on the test's workspace, as a new start of the app does."""

    def open_window():
        window = MainWindow(Core(Editor(Store(home / "workspace.sqlite"), keep_unsaved=True), new_seed=lambda: 7))
        qtbot.addWidget(window, before_close_func=lambda window: window.guards.clear())
        window.resize(1200, 800)
        window.show()
        with qtbot.waitActive(window):
            window.activateWindow()
        return window

    return open_window


@pytest.fixture
def window(open_window):
    return open_window()
