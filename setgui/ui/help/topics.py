"""Which page of the manual tells of what a window shows."""

from PySide6.QtWidgets import QMenuBar, QWidget

from setgui.ui.console.console_panel import ConsoleDock
from setgui.ui.help.pages import FIRST_PAGE

# By the module or package, within setgui.ui, of a widget's class. The first that fits wins.
TOPICS = {
    "keeping_dialogs": "keeping.md",
    "phones": "phones.md",
    "play.statistics_dialog": "playing.md#statistics",
    "learn": "playing.md#learn-and-practise",
    "play.dobble": "playing-dobble.md",
    "play": "playing.md",
    "set.daily": "today.md",
    "set.odds": "teaching.md#odds",
    "set.presented": "teaching.md#presenting",
    "set.worksheet_dialog": "teaching.md#worksheets",
    "set.picture": "table.md",
    "set.table_dialog": "table.md",
    "set": "puzzles.md",
    "dobble.import_dialog": "formats.md",
    "dobble.making": "making.md",
    "dobble.printing": "printing.md",
    "dobble.scanning": "photos.md",
    "dobble": "dobble.md",
}


def page_for(window: QWidget) -> str:
    """A dialog has its own page. A window with menus has the page for what it shows."""
    if any(dock.isAncestorOf(window.focusWidget() or window) for dock in window.findChildren(ConsoleDock)):
        return "console.md"
    shown = [window]
    if window.findChild(QMenuBar):
        shown += [each for each in window.findChildren(QWidget) if each.isVisible() and each.window() is window]
    modules = {f"{type(widget).__module__}." for widget in shown}
    for place, page in TOPICS.items():
        if any(module.startswith(f"setgui.ui.{place}.") for module in modules):
            return page
    parent = window.parentWidget()
    return page_for(parent.window()) if parent else FIRST_PAGE
