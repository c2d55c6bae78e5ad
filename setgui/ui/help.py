"""The Help page and the About box."""

import re
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt, QUrl, qVersion
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from setgui import __version__
from setgui.dobble.making.symbols import built_in
from setgui.dobble.stored_deck import StoredDeck
from setgui.files.places import data_folder, resource
from setgui.language import later, tr
from setgui.progress import Progress
from setgui.ui.kit import keys
from setgui.ui.kit.widgets import STRETCH, button, column, fit_to_screen, row
from setgui.ui.set.cards.small_cards import CardText

_SECTIONS = {"set": later("&Set"), "dobble": later("&Dobble"), "keys": later("&Keys")}  # by their anchors in the page
_DOBBLE_CARD_SIDE = 140


class HelpPage(CardText):
    """An image named `dobble:owl,key,tree?owl` shows a Dobble card of these built-in pictures, with the owl marked."""

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        address = QUrl(name)
        if address.scheme() != "dobble":
            return super().loadResource(kind, name)
        image = _dobble_card(tuple(address.path().split(",")), address.query(), self.devicePixelRatioF())
        self.document().addResource(kind, address, image)
        return image


def _dobble_card(symbols: tuple[str, ...], marked: str, pixel_ratio: float) -> QImage:
    from setgui.paint.dobble.faces import CUT_LINE, CardArtist  # loads numpy and Pillow
    from setgui.paint.dobble.screen import card_image

    deck = StoredDeck(cards=(symbols,), pictures={each.name: each.picture for each in built_in() if each.picture})
    (face,) = CardArtist.for_deck(deck).faces(deck.cards, Progress())
    image = card_image(face, deck.sheet, round(_DOBBLE_CARD_SIDE * pixel_ratio), [marked])
    image.setDevicePixelRatio(pixel_ratio)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(CUT_LINE)
        painter.drawEllipse(QRectF(0.5, 0.5, _DOBBLE_CARD_SIDE - 1, _DOBBLE_CARD_SIDE - 1))
    return image


class HelpWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Rules and help"))
        self.page = HelpPage(tr("Help"), card_height=54)
        self.page.document().setDocumentMargin(14)
        self.page.setHtml(with_own_keys(resource("help.html").read_text(encoding="utf-8")))
        sections = [button(tr(text), partial(self._turn_to, anchor)) for anchor, text in _SECTIONS.items()]
        self.setLayout(column(self.page, row(*sections, STRETCH, button(tr("&Close"), self.close)), margin=10))
        fit_to_screen(self, 700, 720)

    def _turn_to(self, anchor: str) -> None:
        self.page.scrollToAnchor(anchor)
        self.page.setFocus()  # so that the arrow keys go on scrolling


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
