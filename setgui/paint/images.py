"""Making an image to draw on, and encoding one as PNG."""

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage


def clear_image(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


def png_bytes(image: QImage, quality: int = -1) -> bytes:
    """PNG loses nothing: a higher `quality`, up to 100, is only quicker and packs less. -1 is Qt's default."""
    buffer = QBuffer()
    image.save(buffer, "PNG", quality)  # type: ignore[call-overload]  # the stub is wrong
    return bytes(buffer.data().data())
