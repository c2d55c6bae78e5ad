"""Where the app's own files are: its resources, and what it keeps for the user."""

import os
import sys
from pathlib import Path

_DATA_FOLDERS = {"win32": ("LOCALAPPDATA", "AppData/Local"), "darwin": ("XDG_DATA_HOME", "Library/Application Support")}


def resource(name: str) -> Path:
    """A file or folder under `resources/`, whether the app is installed, bundled or run from a checkout."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "_resources"
    return (installed if installed.is_dir() else package.parent / "resources") / name


def data_folder() -> Path:
    """The folder of the workspace, the settings, the command history and the log. It may not exist yet."""
    if chosen := os.environ.get("SETGUI_HOME"):
        return Path(chosen)
    # Not platformdirs: importing it would take a tenth of the time that the window may add to Qt's start.
    variable, usual = _DATA_FOLDERS.get(sys.platform, ("XDG_DATA_HOME", ".local/share"))
    named = Path(os.environ.get(variable, ""))
    return (named if named.is_absolute() else Path.home() / usual) / "setgui"


def workspace_pointer() -> Path:
    """A file that, if it exists, holds the path of the workspace that the user chose in place of the usual one."""
    return data_folder() / "workspace-path.txt"


def default_workspace() -> Path:
    try:
        chosen = os.fsdecode(workspace_pointer().read_bytes()).strip("\r\n")
    except OSError:
        chosen = ""
    return data_folder() / (chosen or "workspace.sqlite")
