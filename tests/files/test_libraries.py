from pathlib import Path

import pytest

from setgui.files.libraries import WINDOW_PACKAGES, debian_package, missing_library_advice

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libEGL.so.1", "libegl1"),
        ("libX11.so.6", "libx11-6"),
        ("libbz2.so.1.0", "libbz2-1.0"),
        ("libgcc_s.so.1", "libgcc-s1"),
        ("libstdc++.so.6", "libstdc++6"),
        ("libgthread-2.0.so.0", "libglib2.0-0"),
        ("libz.so.1", "zlib1g"),
    ],
)
def test_a_missing_library_is_named_with_its_package(library, package):
    error = ImportError(f"{library}: cannot open shared object file: No such file or directory")
    assert debian_package(library) == package
    assert library in missing_library_advice(error)
    assert missing_library_advice(error).endswith(f"apt install {package}")


@pytest.mark.parametrize("cause", ["No module named 'PySide6'", "libQt6Gui.so.6: cannot open shared object file"])
def test_a_damaged_install_is_not_blamed_on_the_system(cause):
    assert missing_library_advice(ImportError(cause)).endswith("Install setgui again.")


@pytest.mark.parametrize("page", ["docs/install.md", "packaging/linux/install-tools.sh"])
def test_the_packages_for_a_window_are_listed_alike(page):
    assert set(WINDOW_PACKAGES.split()) <= set((ROOT / page).read_text("utf-8").replace('"', " ").split())
