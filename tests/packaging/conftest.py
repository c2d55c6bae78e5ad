import shutil

import pytest

from tests.packaging import installs
from tests.packaging.desktop import virtual_display
from tests.packaging.user import User


def pytest_addoption(parser):
    ways = ["bundle", "wheel", "sdist", "git"]
    parser.addoption("--way", choices=ways, default="bundle", help="how the setgui under test is installed")


def pytest_collection_modifyitems(config, items):
    """The bundle's own tests go with the bundle, and those of missing system libraries with the other ways."""
    unfit = "test_system_libraries.py" if config.getoption("way", "bundle") == "bundle" else "test_archive.py"
    items[:] = [item for item in items if item.path.name != unfit]


@pytest.fixture(scope="session")
def scratch(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    yield folder
    shutil.rmtree(folder, ignore_errors=True)  # pytest would keep several hundred megabytes from each run


@pytest.fixture(scope="session")
def bundle(scratch):
    return installs.unpack(scratch)


@pytest.fixture(scope="session")
def install(request, scratch):
    way = request.config.getoption("way")
    return installs.bundled(request.getfixturevalue("bundle")) if way == "bundle" else installs.installed(way, scratch)


@pytest.fixture
def user(install, tmp_path):
    return User(install, tmp_path)


@pytest.fixture(scope="session")
def display():
    if not installs.LINUX:
        pytest.skip("needs Xvfb")
    with virtual_display() as name:
        yield name
