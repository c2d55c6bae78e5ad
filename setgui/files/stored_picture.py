"""A picture as a value that puzzles, decks and games can hold."""

from __future__ import annotations

import re
from collections.abc import Callable

from setgui.errors import UserError
from setgui.language import tr

PICTURE_KEY = re.compile(r"\b[0-9a-f]{32}\b")


class StoredPicture:
    """The bytes of a PNG, JPEG or SVG file, known by their hash. Two pictures are equal if their `key` is.

    One that comes from a workspace is read only when its `data` is first wanted, on whichever thread that is.
    """

    def __init__(self, key: str, read: Callable[[], bytes]) -> None:
        self.key = key
        self._read = read
        self._data: bytes | None = None

    @staticmethod
    def of(data: bytes) -> StoredPicture:
        return StoredPicture(key_of(data), lambda: data)

    @property
    def data(self) -> bytes:
        """Raises `UserError` if the workspace no longer has it."""
        if self._data is None:
            self._data = self._read()
        return self._data

    @property
    def suffix(self) -> str:
        if self.data.startswith(b"\x89PNG"):
            return ".png"
        return ".jpg" if self.data.startswith(b"\xff\xd8") else ".svg"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StoredPicture) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"StoredPicture({self.key[:8]})"


PictureSource = Callable[[str], StoredPicture]  # gives the picture with a key


def lost_picture(key: str) -> StoredPicture:
    """A `PictureSource` for where there is no workspace to read pictures from."""

    def read() -> bytes:
        raise UserError(tr("Its picture is no longer stored."))

    return StoredPicture(key, read)


def key_of(data: bytes) -> str:
    from hashlib import sha256  # loads OpenSSL, which most commands never need

    return sha256(data).hexdigest()[:32]
