"""An install from a package leans on the system's libraries, and must name the one that is missing."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.packaging.desktop import SOCKETS
from tests.packaging.installs import LINUX

pytestmark = pytest.mark.skipif(not LINUX, reason="Linux only")


def without(library):
    """Mounts that show the system's library folder with this one gone."""
    cache = subprocess.run(["/sbin/ldconfig", "-p"], capture_output=True, text=True, check=True).stdout
    file = Path(re.search(rf"\s{re.escape(library)} .*=> (.*)", cache)[1]).resolve()
    # A device that may not be opened: the loader passes over it as it does a missing file.
    return "--ro-bind", "/dev/null", file


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-icccm.so.4", "libxcb-icccm4"),  # Qt itself blames libxcb-cursor0 for this one
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libEGL.so.1", "libegl1"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_the_window_names_the_package(user, display, library, package):
    done = user.run("setgui", mounts=(*SOCKETS, *without(library)), DISPLAY=display)
    assert done.returncode == 1
    assert f"apt install {package}\n" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_console_works_on_and_names_the_package_when_asked_to_draw(user):
    mounts = without("libEGL.so.1")
    assert user.console("solve 1RFD 2RFD", mounts=mounts)["card"] == "3RFD"
    assert "apt install libegl1" in user.console("deal 3 as a", "save a to a.png", ok=False, mounts=mounts)["error"]
