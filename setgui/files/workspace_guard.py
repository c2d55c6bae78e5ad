"""Keeps every reader and writer of users' files away from workspace files.

Writing over one would lose it. On POSIX even reading one that is open does harm: closing the file drops SQLite's locks.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Protocol
from weakref import WeakSet

from setgui.errors import UserError
from setgui.language import tr

APPLICATION_ID = int.from_bytes(b"SETg")
HEADER_SIZE = 100

_SIDE_FILES = ("-journal", "-wal", "-shm")


class OpenWorkspace(Protocol):
    def is_at(self, path: Path) -> bool: ...


open_workspaces: WeakSet[OpenWorkspace] = WeakSet()


def is_workspace_header(start: bytes) -> bool:
    return start.startswith(b"SQLite format 3\0") and int.from_bytes(start[68:72]) == APPLICATION_ID


def refuse_workspace(path: Path, *, unless_closed: bool = False) -> None:
    """Raise if this is a workspace, under any name, or a file that SQLite keeps beside one.

    `unless_closed` lets a workspace pass that shows no sign of being in use, such as an earlier backup.
    """
    owners = [path, *(Path(str(path).removesuffix(side)) for side in _SIDE_FILES if path.name.endswith(side))]
    for owner in owners:
        if any(workspace.is_at(owner) for workspace in list(open_workspaces)):
            raise UserError(tr("{path} is the workspace that is in use. Name another file.", path=path))
        if unless_closed and owner is path:
            if side := next((side for side in _SIDE_FILES if os.path.lexists(f"{path}{side}")), None):
                raise UserError(
                    tr(
                        "{path}{side} shows that {path} is in use, or was not closed. Name another file.",
                        path=path,
                        side=side,
                    )
                )
        elif is_workspace_header(_header(owner)):
            raise UserError(
                tr(
                    "{path} is a setgui workspace. Name another file, or open this one with Switch workspace in the "
                    "File menu or with --workspace.",
                    path=path,
                )
            )


def _header(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(HEADER_SIZE)
    return b""
