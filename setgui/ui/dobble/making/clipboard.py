"""The text or the picture in a paste or a drop."""

import re

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from setgui.dobble.making.symbol_pictures import symbol_picture
from setgui.dobble.making.symbols import Symbol
from setgui.language import tr
from setgui.paint.images import png_bytes

PASTED_NAME = "picture"


def text_in(data: QMimeData) -> str:
    """Spreadsheets add a picture to the cells that they copy, and browsers an address to a picture: the text counts,
    unless it is that address.
    """
    text = data.text()
    if data.hasImage() and re.fullmatch(r"(https?|data|blob|file):\S+", text.strip()):
        return ""
    return text if text.strip() else ""


def image_in(data: QMimeData) -> QImage | None:
    image = data.imageData() if data.hasImage() else None
    return image if isinstance(image, QImage) and not image.isNull() else None


def image_symbol(image: QImage) -> Symbol:
    """Slow for a large image. Any thread may call it."""
    return Symbol(PASTED_NAME, symbol_picture(png_bytes(image, 80), tr("The pasted picture")))
