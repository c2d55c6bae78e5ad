"""Where Qt's plugins are."""

import sys
from pathlib import Path


def plugin_folder() -> Path:
    """The folder to give Qt explicitly: PySide6 passes it unquoted, which fails if the path has a comma."""
    import PySide6

    return Path(PySide6.__file__).parent / ("plugins" if sys.platform == "win32" else "Qt/plugins")
