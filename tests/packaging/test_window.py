"""The installed window, on a real display."""

import subprocess
import sys

import pytest

from tests.packaging.desktop import Window, opened
from tests.packaging.user import PATIENCE


def test_starts_and_stays_up(user):
    """All that is tried of the window on Windows and macOS, which have no Xvfb."""
    platform = {"win32": "windows", "darwin": "cocoa"}.get(sys.platform, "offscreen")
    with user.start("setgui", QT_QPA_PLATFORM=platform) as process:
        try:
            Window(process, None).wait_for("the workspace", (user.home / "workspace.sqlite").exists)
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(2)
        finally:
            process.kill()
    assert not user.log()


def test_takes_a_typed_command_and_stores_it(user, display):
    def stored():
        return "typed" in user.console("display", flags=["--workspace"])["puzzles"]

    with opened(user, display) as window:
        window.wait_for("the main window", lambda: window.shown("^setgui$"))  # so that it makes the workspace
        window.wait_for("the puzzle", stored, lambda: window.press("ctrl+l", "Return", text="deal 12 as typed\n"))
        window.press("ctrl+q")
        _, errors = window.process.communicate(timeout=PATIENCE)
        assert window.process.returncode == 0, errors
    assert len(user.console("display typed", flags=["--workspace"])["cards"]) == 12


@pytest.mark.parametrize(("key", "title"), [("F1", "The setgui manual"), ("ctrl+t", "Daily Set"), ("ctrl+b", "Dobble")])
def test_opens_its_other_windows(user, display, key, title):
    with opened(user, display) as window:
        window.wait_for(title, lambda: window.shown(title), lambda: window.press(key))
