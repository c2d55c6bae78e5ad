"""The Help page and the About box."""

import re

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from setgui import __version__
from setgui.files.places import data_folder, resource
from setgui.ui.kit import keys
from setgui.ui.kit.widgets import STRETCH, button, column, fit_to_screen, row
from setgui.ui.set.cards.card_text import CardText


class HelpWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Rules and help")
        self.page = CardText("Help", card_height=54)
        self.page.document().setDocumentMargin(14)
        self.page.setHtml(with_own_keys(resource("help.html").read_text(encoding="utf-8")))
        self.setLayout(column(self.page, row(STRETCH, button("&Close", self.close)), margin=10))
        fit_to_screen(self, 700, 720)


def with_own_keys(page: str) -> str:
    """The page with each `<kbd>Ctrl+G</kbd>` as this system names it. A word may stand for the key: `Ctrl+click`."""

    def own(found: re.Match[str]) -> str:
        if not keys.MACOS:
            return found[1]
        modifiers, _, last = found[1].rpartition("+")
        if last.islower():
            return keys.key_text(f"{modifiers}+Home").removesuffix(keys.key_text("Home")) + last
        return keys.key_text(found[1])

    return re.sub("<kbd>(.+?)</kbd>", own, page)


def about_box(parent: QWidget) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("About setgui")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setIconPixmap(parent.windowIcon().pixmap(72))
    box.setText(
        f"setgui {__version__}\n\nSolve and play Set; check, mend and print Dobble decks.\n\n"
        "SET and Dobble are trademarks of their publishers, who have no part in this app.\n\n"
        f"It uses Qt {qVersion()} and PySide6, © The Qt Company Ltd. and others, under the GNU LGPL version 3.\n\n"
        f"Your settings and log are in {data_folder()}"
    )
    return box
