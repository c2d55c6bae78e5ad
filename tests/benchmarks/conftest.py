import pytest

from setgui.workspace import database

_SYNCING = database.SYNCING


@pytest.fixture(autouse=True)
def _as_installed(home, tmp_path_factory, monkeypatch):
    """Programs start from compiled bytecode, and commits wait for the disk."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp() / "bytecode"))
    monkeypatch.setattr(database, "SYNCING", _SYNCING)
