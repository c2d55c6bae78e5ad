"""Lines typed before, shared by the dock and the terminal's prompt. A disk fault here costs only convenience."""

from contextlib import suppress
from pathlib import Path

from setgui.errors import UserError
from setgui.files.places import data_folder
from setgui.files.writing import write_text

_KEPT = 500


def recall() -> list[str]:
    """The lines that were typed before, oldest first."""
    try:
        return _path().read_text(encoding="utf-8", errors="replace").splitlines()[-_KEPT:]
    except OSError:
        return []


def remember(line: str) -> None:
    lines = recall()
    if line.strip() and lines[-1:] != [line]:
        with suppress(OSError, UserError, UnicodeError):
            _path().parent.mkdir(parents=True, exist_ok=True)
            write_text(_path(), "\n".join([*lines, line, ""]), keep_old=False)


def _path() -> Path:
    return data_folder() / "history.txt"
