"""The files that were opened last."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from setgui.ui.kit.settings import settings
from setgui.ui.kit.widgets import plain_item

BOARDS, DECKS = "files/recent", "files/recent-decks"  # the main window's list, and the analyser's

_KEPT = 10


def recent_files(key: str) -> list[str]:
    stored = settings().value(key, [])
    if isinstance(stored, str):
        return [stored]
    return list(stored) if isinstance(stored, list) else []


def remember_file(key: str, path: Path) -> None:
    name = str(path.absolute())
    settings().setValue(key, [name, *(old for old in recent_files(key) if old != name)][:_KEPT])


def add_recent_menu(parent: QMenu, key: str, open_file: Callable[[Path], object]) -> QMenu:
    menu = parent.addMenu("Open &recent")

    def fill() -> None:
        menu.clear()
        for number, name in enumerate(recent_files(key), 1):
            shown = plain_item(menu.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, 480))
            menu.addAction(f"&{number % 10}  {shown}", partial(open_file, Path(name)))
        menu.menuAction().setEnabled(not menu.isEmpty())
        menu.addSeparator()
        menu.addAction("&Clear the list", lambda: settings().remove(key))

    parent.aboutToShow.connect(fill)
    return menu
