"""The installed window, on a real X display."""

import pytest

from tests.packaging.desktop import opened
from tests.packaging.user import PATIENCE


def test_takes_a_typed_command_and_stores_it(user, display):
    def stored():
        return "typed" in user.console("display", flags=["--workspace"])["puzzles"]

    with opened(user, display) as window:
        window.wait_for("the puzzle", stored, lambda: window.press("ctrl+l", "Return", text="deal 12 as typed\n"))
        window.press("ctrl+q")
        _, errors = window.process.communicate(timeout=PATIENCE)
        assert window.process.returncode == 0, errors
    assert len(user.console("display typed", flags=["--workspace"])["cards"]) == 12


@pytest.mark.parametrize(("key", "title"), [("F1", "Rules and help"), ("ctrl+t", "Daily Set"), ("ctrl+b", "Dobble")])
def test_opens_its_other_windows(user, display, key, title):
    with opened(user, display) as window:
        window.wait_for(title, lambda: window.shown(title), lambda: window.press(key))
