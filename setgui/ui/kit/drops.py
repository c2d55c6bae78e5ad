"""Accepting what is dropped or pasted into a window."""

from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDropEvent


def accept_as_copy(event: QDropEvent) -> None:
    """Accept a drop as a copy. If it were accepted as a move, the source would delete its file or text."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()


def has_content(data: QMimeData) -> bool:
    """Whether it holds files, an address, a picture or text."""
    return data.hasUrls() or data.hasImage() or data.hasText()


def files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
