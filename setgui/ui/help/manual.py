"""The window that shows the manual."""

from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QKeySequence, QTextDocument
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

from setgui.files.places import manual_folder
from setgui.language import tr
from setgui.ui.actions.help import NEEDS_NO_HELP_KEY
from setgui.ui.help.pages import contents, page_html
from setgui.ui.help.rules import drawn_card
from setgui.ui.help.topics import page_for
from setgui.ui.kit.keys import add_shortcut
from setgui.ui.kit.theme import theme
from setgui.ui.kit.widgets import STRETCH, button, column, fit_to_screen, row

_SCHEME = "manual"
_MARGIN = 16
_WIDEST_PICTURE = 720
_STYLE = """
a[href] {{ color: {colors.accent}; }}
h2 {{ margin-top: 22px; }}
p, li {{ line-height: 115%; }}
p.picture {{ line-height: 100%; }}
img {{ max-width: 100%; }}
table {{ border-collapse: collapse; margin-top: 8px; margin-bottom: 8px; }}
th, td {{ padding: 4px 8px; border-bottom: 1px solid {colors.line}; text-align: left; }}
td.plain {{ padding: 3px; border-bottom: none; }}
th, pre {{ background-color: {colors.table}; }}
pre {{ white-space: pre-wrap; }}
"""


def show_manual(window: QWidget, page: str = "") -> None:
    """Open the manual at this page, or else at the one for what the window shows.

    It belongs to that window, since a dialog that waits for an answer blocks all windows but its own.
    """
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    manual = window.findChild(ManualWindow, options=direct) or ManualWindow(window)
    page = page or page_for(window)
    manual.page.setFocus()
    manual.show()
    manual.raise_()
    manual.activateWindow()
    manual.turn_to(page)


class ManualWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("The setgui manual"))
        self.setProperty(NEEDS_NO_HELP_KEY, True)
        titles = contents()
        self._pages = list(titles)
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setProperty("role", "pane")
        self.contents.addItems(list(titles.values()))
        self.contents.setFixedWidth(self.contents.sizeHintForColumn(0) + 36)
        self.page = PageView()
        self.back = button(tr("&Back"), self._go_back)
        self.back.setEnabled(False)
        buttons = row(self.back, STRETCH, button(tr("&Close"), self.close))
        layout = row(column(self.contents, buttons), self.page, margin=10)
        layout.setStretchFactor(self.page, 1)
        self.setLayout(layout)
        fit_to_screen(self, 1020, 740)

        add_shortcut(self, self.page.backward, QKeySequence.StandardKey.Back)
        self.page.backwardAvailable.connect(self.back.setEnabled)
        self.page.sourceChanged.connect(self._mark_page)
        self.contents.currentRowChanged.connect(self._turn_to_row)
        if isinstance(parent, QDialog):
            parent.finished.connect(self.close)

    def turn_to(self, page: str) -> None:
        """The name may end in an anchor: `teaching.md#odds`."""
        self.page.follow(QUrl(f"{_SCHEME}:/{page}"))

    def _go_back(self) -> None:
        self.page.setFocus()  # or it would pass to Close once there is no way back
        self.page.backward()

    def _turn_to_row(self, place: int) -> None:
        if place >= 0 and self._pages[place] != self.page.name:
            self.turn_to(self._pages[place])

    def _mark_page(self) -> None:
        name = self.page.name
        self.contents.setCurrentRow(self._pages.index(name) if name in self._pages else -1)


class PageView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("The setgui manual"))
        self.name = ""  # of the page; `source` changes only once the page has loaded
        self.setProperty("role", "pane")
        self.document().setDocumentMargin(_MARGIN)
        self.anchorClicked.connect(self.follow)
        theme().changed.connect(self._restyle)
        self._restyle()

    def follow(self, link: QUrl) -> None:
        address = self.source().resolved(link)
        if address.scheme() == _SCHEME:
            self.setSource(address, QTextDocument.ResourceType.HtmlResource)
        else:
            QDesktopServices.openUrl(address)

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        address, ratio = QUrl(f"{_SCHEME}:/{self.name}").resolved(QUrl(name)), self.devicePixelRatioF()
        path = address.path().removeprefix("/")
        if kind == QTextDocument.ResourceType.HtmlResource.value:
            self.name = path
            return page_html(path).replace("<p><img", '<p class="picture"><img')
        if address.scheme() != _SCHEME:
            return drawn_card(address, ratio)
        # Qt would shrink a picture coarsely as it draws it.
        picture = QImage(str(manual_folder() / path))
        width = min(picture.width(), _WIDEST_PICTURE, self.width() - 4 * _MARGIN)
        picture = picture.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture

    def _restyle(self) -> None:
        self.document().setDefaultStyleSheet(_STYLE.format(colors=theme().colors))
        if self.name:
            self.reload()
