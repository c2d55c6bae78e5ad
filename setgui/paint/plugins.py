"""Where Qt's plugins are."""

import sys
from pathlib import Path


def plugin_folder() -> Path:
    """PySide6 tells Qt of it in an INI text, unquoted, so Qt loses its way at a comma in the path."""
    import PySide6

    return Path(PySide6.__file__).parent / ("plugins" if sys.platform == "win32" else "Qt/plugins")
