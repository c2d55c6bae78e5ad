import pytest

from setgui.ui.kit.theme import theme
from setgui.ui.main_window import MainWindow
from setgui.workspace import database
from setgui.workspace.core import Core
from setgui.workspace.editor import Editor
from setgui.workspace.store import Store

_SYNCING = database.SYNCING


@pytest.fixture(autouse=True)
def _as_installed(home, tmp_path_factory, monkeypatch):
    """Programs start from compiled bytecode, and commits wait for the disk."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp() / "bytecode"))
    monkeypatch.setattr(database, "SYNCING", _SYNCING)


@pytest.fixture
def game_window(qtbot, home):
    theme()
    window = MainWindow(Core(Editor(Store(home / "workspace.sqlite"), keep_unsaved=True)))
    qtbot.addWidget(window)
    window.resize(1920, 1080)
    window.show()
    qtbot.waitExposed(window)
    return window
