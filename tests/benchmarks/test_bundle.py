"""The bundle starts about as fast as the installed program. Build it first."""

import os
import subprocess
import sysconfig
import time
from pathlib import Path

import pytest

from tests.packaging.desktop import Window, virtual_display
from tests.packaging.installs import ROOT

FOLDERS = {"installed": Path(sysconfig.get_path("scripts")), "bundled": ROOT / "dist" / "setgui"}
RUNS = 15


@pytest.fixture(autouse=True)
def cached_bytecode(monkeypatch):
    """Or the installed program would compile itself at each start, and flatter the bundle."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)


def best_times(seconds):
    """The two take turns, so that a busy spell slows both."""
    rounds = [[seconds(folder) for folder in FOLDERS.values()] for _ in range(RUNS)]
    installed, bundled = map(min, zip(*rounds, strict=True))
    print(f"\ninstalled {installed:.3f} s, bundled {bundled:.3f} s: {bundled / installed:.2f} times")
    return installed, bundled


def test_the_bundled_window_appears_nearly_as_soon_as_the_installed_one():
    def seconds(folder):
        environment = {**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        start = time.perf_counter()
        with subprocess.Popen([folder / "setgui"], env=environment) as process:
            while not Window(process, display).shown("^setgui$"):
                assert process.poll() is None
            taken = time.perf_counter() - start
            process.kill()
        while Window(process, display).shown("^setgui$"):
            pass
        return taken

    with virtual_display() as display:
        installed, bundled = best_times(seconds)
    assert bundled <= 1.3 * installed


def test_the_bundled_console_starts_quickly_too():
    def seconds(folder):
        start = time.perf_counter()
        subprocess.run([folder / "setgui-console", "-c", "solve 1RFD 2RFD"], check=True, capture_output=True)
        return time.perf_counter() - start

    installed, bundled = best_times(seconds)
    assert bundled <= 2 * installed
