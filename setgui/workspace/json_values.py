"""Frozen values as JSON, by their type hints. A picture is written as its key, and a Set card as its code.

A dataclass is stored by its fields' names. So a stored type may gain a field that has a default; any other change to it
needs a migration.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import TypeVar

import msgspec

from setgui.files.stored_picture import PictureSource, StoredPicture, lost_picture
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
        data = msgspec.json.encode(value, enc_hook=written)
    except UnicodeEncodeError:  # a file's name can hold bytes that are not text, and each becomes a question mark
        data = json.dumps(msgspec.to_builtins(value, enc_hook=written), ensure_ascii=False).encode(errors="replace")
    return data.decode(), pictures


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


def readable(
    texts: Mapping[int, str], unsaved: Mapping[int, object], kind: type[T], picture: PictureSource | None
) -> Iterator[tuple[int, T]]:
    """The documents that can be read as `kind`, by id. An unsaved value stands in for its text, and None for none."""
    for number in sorted({*texts, *unsaved}):
        with suppress(ValueError, TypeError):
            if number not in unsaved:
                yield number, from_json(texts[number], kind, picture or lost_picture)
            elif unsaved[number] is not None:
                text, pictures = to_json(unsaved[number])
                yield number, from_json(text, kind, {each.key: each for each in pictures}.__getitem__)
