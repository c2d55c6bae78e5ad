"""Starting Qt: where its plugins are, and an application for a program that draws but has no window."""

import sys
from functools import cache
from pathlib import Path

import PySide6

from setgui.errors import UserError
from setgui.files.libraries import missing_library_advice
from setgui.language import tr

# On Windows only the usual platform knows the system's fonts. It shows no window unless it is asked to.
_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"


@cache
def start_offscreen() -> object:
    """Start Qt with no display, and keep it alive: drawing text without an application aborts the process."""
    try:
        from PySide6.QtGui import QGuiApplication
    except ImportError as error:
        raise UserError(tr("Cannot draw. {advice}", advice=missing_library_advice(error))) from error
    QGuiApplication.addLibraryPath(str(plugin_folder()))
    return QGuiApplication.instance() or QGuiApplication(["setgui", "-platform", _PLATFORM])


@cache
def prepare_for_threads() -> None:
    """Call it on the main thread, before any other thread draws."""
    from PySide6 import QtCore, QtGui, QtSvg

    # PySide builds each of Qt's types on first use, and crashes if two threads need the same one at once.
    for module in (QtCore, QtGui, QtSvg):
        for name in dir(module):
            getattr(module, name)


def plugin_folder() -> Path:
    """The folder to give Qt explicitly: PySide6 passes it unquoted, which fails if the path has a comma."""
    return Path(PySide6.__file__).parent / ("plugins" if sys.platform == "win32" else "Qt/plugins")
