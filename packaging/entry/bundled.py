"""What both executables of the bundle do before the program proper."""

import os
import sys
from collections.abc import Callable


def start(main: Callable[[], int]) -> None:
    _restore_environment()
    if modules := os.environ.get("_SETGUI_PROBE"):
        from probe import report

        report(modules.split())
    else:
        sys.exit(main())


def _restore_environment() -> None:
    """Programs that setgui or Qt starts must find the system's libraries and plugins, not the bundle's.

    This process loses nothing: its loader has read the library path already, and Qt has its own record of the plugins.
    """
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        for name in list(os.environ):
            # With PyInstaller's marks, a setgui started from this one would take its library path as already set.
            if name.startswith("_PYI_") or name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
                del os.environ[name]
