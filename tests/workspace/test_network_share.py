"""Workspaces in a school's home folders."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from setgui.workspace import edits
from setgui.workspace.editor import Editor
from setgui.workspace.store import Store

RELEASED = Path(__file__).with_name("released") / "format-2.sqlite"


@pytest.fixture
def share():
    if not os.environ.get("SETGUI_TEST_SHARE"):
        pytest.skip("SETGUI_TEST_SHARE does not name a share")
    with TemporaryDirectory(" é#", dir=os.environ["SETGUI_TEST_SHARE"] + os.sep) as folder:
        yield Path(folder)


def names_after_an_edit(path):
    """As a second program sees them while the first is still running."""
    with closing(Store(path)) as store:
        Editor(store).apply(edits.new_puzzle, "homework")
        with closing(Store(path)) as other:
            names = [puzzle.name for puzzle in Editor(other).workspace.puzzles.all]
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("delete",)
    return names


@pytest.fixture
def released_names(tmp_path):
    return names_after_an_edit(Path(shutil.copy(RELEASED, tmp_path / "local.sqlite")))


def test_a_workspace_is_made_on_a_share(share):
    assert names_after_an_edit(share / "w.sqlite") == ["homework"]


def test_a_released_workspace_opens_on_a_share(share, released_names):
    assert names_after_an_edit(Path(shutil.copy(RELEASED, share))) == released_names


@pytest.mark.posix
def test_a_released_workspace_opens_where_its_log_gets_no_shared_memory(tmp_path, released_names):
    path = Path(shutil.copy(RELEASED, tmp_path))
    Path(f"{path}-shm").symlink_to("nowhere")  # SQLite then fails to open it, as it does on some shares
    assert names_after_an_edit(path) == released_names
