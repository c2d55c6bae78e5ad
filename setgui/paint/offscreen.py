"""Drawing in a program that has no window."""

import sys
from functools import cache

from setgui.errors import UserError
from setgui.files.libraries import missing_library_advice
from setgui.paint.plugins import plugin_folder

# On Windows only the usual platform knows the system's fonts. It shows no window unless it is asked to.
_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"


@cache
def start_offscreen() -> object:
    """Start Qt with no display, and keep it alive: drawing text without an application aborts the process."""
    try:
        from PySide6.QtGui import QGuiApplication
    except ImportError as error:
        raise UserError(f"Cannot draw. {missing_library_advice(error)}") from error
    QGuiApplication.addLibraryPath(str(plugin_folder()))
    return QGuiApplication.instance() or QGuiApplication(["setgui", "-platform", _PLATFORM])
