"""Keeps every test away from the display, the network and the user's own files."""

import gc
import os
import signal
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each program that a test starts compiles all that it imports
os.environ["SETGUI_LANGUAGE"] = "en"
os.environ["SETGUI_NO_SOUND"] = "1"
os.environ["SETGUI_NO_TRASH"] = "1"  # replaced files go to the test's own data folder
if "PYTEST_XDIST_WORKER" in os.environ:  # the other cores are taken, and threads that wait for them spin
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OPENCV_FOR_THREADS_NUM"] = "1"
for number in filter(None, (signal.SIGINT, getattr(signal, "SIGHUP", None))):
    if signal.getsignal(number) == signal.SIG_IGN:  # as under nohup; the programs that tests start would inherit it
        signal.signal(number, lambda *_: None)

settings.register_profile(
    "quick", max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_collection_finish():
    gc.freeze()  # or each collection goes through every module and test again


def pytest_runtest_setup(item):
    unfit = "posix" if os.name == "nt" else "windows"
    if item.get_closest_marker(unfit):
        pytest.skip(f"{unfit} only")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The app's data folder for this test."""
    folder = Path(tempfile.mkdtemp(prefix="home", dir=tmp_path_factory.getbasetemp()))  # mktemp lists all the others
    monkeypatch.setenv("SETGUI_HOME", str(folder))
    monkeypatch.setenv("SETGUI_DAILY_URL", "http://127.0.0.1:9/")
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("ifaddr.get_adapters", list)  # so that phones can be turned on at loopback only
    monkeypatch.setattr("setgui.workspace.database.SYNCING", "OFF")  # no test cuts the power
    return folder


@pytest.fixture
def corpus():
    """Other people's real files, for the tests that can use them."""
    if not os.environ.get("SETGUI_CORPUS"):
        pytest.skip("SETGUI_CORPUS is not set")
    return Path(os.environ["SETGUI_CORPUS"])
