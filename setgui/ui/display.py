"""Saying why the window cannot open. Left alone, Qt aborts and blames the wrong library."""

import ctypes
import os
import sys
from typing import NoReturn

from setgui.files.libraries import WINDOW_PACKAGES, missing_library_advice
from setgui.language import tr
from setgui.paint.offscreen import plugin_folder


def require_display() -> None:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        give_up(_no_display())


def give_up(cause: str) -> NoReturn:
    print(tr("setgui cannot open its window. {cause}", cause=cause), file=sys.stderr)
    print(tr("setgui-console runs the same commands in a terminal, with no display."), file=sys.stderr, flush=True)
    os._exit(1)  # not an exception: this may be called from within Qt, which aborts as soon as we return


def _no_display() -> str:
    if display := os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        return tr(
            "The display {display} does not answer. Start setgui from a desktop session, or correct DISPLAY.",
            display=display,
        )
    return tr("There is no display: DISPLAY is not set. Start setgui from a desktop session, or log in with ssh -X.")


def why_qt_failed(heard: list[str]) -> str:
    """`heard` are the messages that Qt gave while it started."""
    wanted = os.environ.get("QT_QPA_PLATFORM") or "xcb"
    if sys.platform != "linux" or "xcb" not in wanted:  # Qt falls back on X11 unless it is told otherwise
        return tr(
            "Qt says: {messages}\nUnset QT_QPA_PLATFORM if it is set, or install setgui again.",
            messages=" ".join(heard),
        )
    try:
        ctypes.CDLL(str(plugin_folder() / "platforms/libqxcb.so"))
    except OSError as error:
        advice = missing_library_advice(error.__cause__ or error)  # in the bundle, PyInstaller wraps the loader's error
        return tr(
            "{advice}\nOr add all that a window needs: sudo apt install {packages}",
            advice=advice,
            packages=WINDOW_PACKAGES,
        )
    return _no_display()
