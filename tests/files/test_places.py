import sys
from pathlib import Path

import pytest

from setgui.files.places import data_folder

USUAL = {"win32": "AppData/Local", "darwin": "Library/Application Support"}.get(sys.platform, ".local/share")
VARIABLE = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_DATA_HOME"


@pytest.fixture(autouse=True)
def no_chosen_home(home, monkeypatch):
    monkeypatch.delenv("SETGUI_HOME")


@pytest.mark.parametrize("value", ["", "relative"])
def test_the_data_folder_is_where_every_release_has_kept_it(monkeypatch, value):
    monkeypatch.setenv(VARIABLE, value)
    assert data_folder() == Path.home() / USUAL / "setgui"


def test_the_systems_variable_moves_it(monkeypatch, tmp_path):
    monkeypatch.setenv(VARIABLE, str(tmp_path))
    assert data_folder() == tmp_path / "setgui"
