"""Accepting what is dragged onto a window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

if TYPE_CHECKING:
    from PySide6.QtGui import QDropEvent


def accept_as_copy(event: QDropEvent) -> None:
    """Never as the proposed move, which would have the source delete its file or text."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
