"""Tells the check in tests/packaging what no command shows from outside the bundle."""

import json
import os
from importlib import import_module


def report(modules: list[str]) -> None:
    from PySide6.QtGui import QIcon, QImageReader

    from setgui.dobble.making.library import search
    from setgui.files.places import resource
    from setgui.ui.application import start_application

    application = start_application()
    failures = {}
    for module in modules:
        try:
            import_module(module)
        except Exception as error:
            failures[module] = repr(error)
    found = {
        "failures": failures,
        "platform": application.platformName(),
        "icons": [path.name for path in resource("icons").iterdir() if not QIcon(str(path)).pixmap(16).isNull()],
        "picture_formats": [name.toStdString() for name in QImageReader.supportedImageFormats()],
        "pictures_for_chouette": [symbol.name for symbol in search("chouette")],
        "environment": dict(os.environ),
    }
    print(json.dumps(found))
