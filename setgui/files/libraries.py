"""What to tell someone whose system lacks a library that Qt needs."""

import re

from setgui.language import tr

# With the packages that these depend on, they hold every library that Qt loads for a window under X11.
WINDOW_PACKAGES = (
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 "
    "libgl1 libegl1 libglib2.0-0 libdbus-1-3 libfontconfig1"
)
_PACKAGES_NAMED_OTHERWISE = {
    "libGLdispatch.so.0": "libglvnd0",
    "libbrotlicommon.so.1": "libbrotli1",
    "libbrotlidec.so.1": "libbrotli1",
    "libcrypto.so.3": "libssl3",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}


def debian_package(library: str) -> str:
    """The package that holds a file such as `libxcb-cursor.so.0`."""
    name, _, version = library.lower().replace("_", "-").partition(".so.")
    # Debian names a library's package for its file, with a hyphen between two digits.
    separator = "-" if name[-1].isdigit() else ""
    return _PACKAGES_NAMED_OTHERWISE.get(library, name + separator + version)


def missing_library_advice(error: BaseException) -> str:
    """`error` is the loader's, from an import or from `ctypes`."""
    found = re.search(r"(lib[\w.+-]+?\.so\.[\d.]+): cannot open", str(error))
    if not found or found[1].startswith(("libQt", "libpyside", "libshiboken", "libicu")):  # these come with PySide6
        return tr("Qt could not be loaded ({error}). Install setgui again.", error=error)
    package = debian_package(found[1])
    return tr(
        "The system library {library} is missing. On Debian or Ubuntu, run: sudo apt install {package}",
        library=found[1],
        package=package,
    )
