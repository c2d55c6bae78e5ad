"""Frozen values as JSON, by their type hints. A picture is written as its key, and a Set card as its code.

A dataclass is stored by its fields' names, and a `NamedTuple` by their order. So a stored type may gain a field that
has a default, at its end; any other change to it needs a migration.
"""

from typing import TypeVar

import msgspec

from setgui.errors import UserError
from setgui.files.stored_picture import PictureSource, StoredPicture
from setgui.set.card import BY_CODE, Card

T = TypeVar("T")


def to_json(value: object) -> tuple[str, set[StoredPicture]]:
    """The text, and the pictures that it names."""
    pictures = set()

    def written(part: object) -> str:
        if isinstance(part, StoredPicture):
            pictures.add(part)
            return part.key
        if isinstance(part, Card):
            return part.code
        raise NotImplementedError

    try:
        return msgspec.json.encode(value, enc_hook=written).decode(), pictures
    except UnicodeEncodeError as error:
        raise UserError("That holds bytes which are not text. Type it again, or save its file as UTF-8.") from error


def from_json(text: str, kind: type[T], picture: PictureSource | None = None) -> T:
    """`picture` gives the picture for a key. Raises `ValueError` for text that is not such a value."""

    def read(wanted: type, part: object) -> object:
        if wanted is StoredPicture and picture and isinstance(part, str):
            return picture(part)
        if wanted is Card and isinstance(part, str) and part in BY_CODE:
            return BY_CODE[part]
        raise ValueError(f"not a {wanted.__name__}")

    try:
        return msgspec.json.decode(text, type=kind, dec_hook=read)
    except msgspec.DecodeError as error:
        raise ValueError(str(error)) from error
