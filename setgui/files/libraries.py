"""What to tell someone whose system lacks a library that Qt needs."""

import re

WINDOW_PACKAGES = (
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 "
    "libgl1 libegl1 libglib2.0-0 libdbus-1-3 libfontconfig1"
)
_PACKAGES_NAMED_OTHERWISE = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}


def missing_library_advice(error: Exception) -> str:
    """`error` is the loader's, from an import or from `ctypes`."""
    found = re.search(r"((lib[\w.+-]+?)\.so\.(\d+)): cannot open", str(error))
    if not found:
        return f"Qt could not be loaded ({error}). Install setgui again."
    file, name, version = found.groups()
    # Debian names a library's package for its file, with a hyphen between two digits.
    package = _PACKAGES_NAMED_OTHERWISE.get(file, name.lower() + "-" * name[-1].isdigit() + version)
    return f"The system library {file} is missing. On Debian or Ubuntu, run: sudo apt install {package}"
