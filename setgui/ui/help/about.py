"""The About box."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QMessageBox, QWidget

from setgui import __version__
from setgui.files.places import data_folder
from setgui.language import tr


def about_box(parent: QWidget) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(tr("About setgui"))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setIconPixmap(parent.windowIcon().pixmap(72))
    paragraphs = [
        f"setgui {__version__}",
        tr("Play and solve Set; play, make and print Dobble, and replace a box's lost cards."),
        tr("SET and Dobble are trademarks of their publishers, who have no part in this app."),
        tr(
            "It uses Qt {qt} and PySide6, © The Qt Company Ltd. and others, under the GNU LGPL version 3.",
            qt=qVersion(),
        ),
        tr("The built-in Dobble pictures are Twemoji, © Twitter, Inc. and other contributors, under CC BY 4.0."),
        tr("Your settings and log are in {folder}", folder=data_folder()),
    ]
    box.setText("\n\n".join(paragraphs))
    return box
