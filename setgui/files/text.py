"""Bytes to text, in the encodings and line ends that people's programs write."""

import codecs
import re
from typing import NamedTuple

from setgui.errors import UserError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = "".join(map(chr, [*range(0x09), *range(0x0E, 0x1A), *range(0x1C, 0x20)]))
_REPLACEMENTS = {
    **dict.fromkeys("\ufeff\u200b", ""),
    **dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\u00a0\u2007\u202f", " "),
}


class Decoded(NamedTuple):
    text: str
    encoding: str | None = None  # of text that is not Unicode: a key of `encodings.ENCODINGS`
    warnings: tuple[str, ...] = ()


def decode_any(data: bytes, name: str, what: str, encoding: str | None = None, *, ask: bool = True) -> Decoded:
    """As `decode`, but an older encoding is detected. If it is unclear, `ask` raises an error in place of a guess."""
    if encoding or _unicode_encoding(data) or any(code.encode() in data for code in _CONTROL):
        return Decoded(decode(data, name, what, encoding), encoding)

    from setgui.files.encodings import ENCODINGS, WESTERN, UnclearEncodingError, detect_encoding

    try:
        encoding = detect_encoding(data, name)
    except UnclearEncodingError as unclear:
        if ask:
            raise
        encoding = WESTERN if WESTERN in unclear.samples else next(iter(unclear.samples))
    note = f"{name} is not Unicode, and was read as {ENCODINGS[encoding]}. If its letters are wrong, save it as UTF-8."
    return Decoded(decode(data, name, what, encoding), encoding, () if encoding == WESTERN else (note,))


def decode(data: bytes, name: str, what: str, encoding: str | None = None) -> str:
    """The tidied text of the file `name`, which should be `what`. With no `encoding`, it is Unicode or Windows-1252."""
    try:
        text = data.decode(encoding) if encoding else _decoded(data)
    except UnicodeError as error:
        if encoding:
            raise UserError(f"{name} is not text in that encoding. Choose another, or save it as UTF-8.") from error
        text = None
    if text is None or any(code in text for code in _CONTROL):
        raise UserError(f"{name} is not {what}: it holds binary data or damaged text. Save it as plain UTF-8 text.")
    return tidy(text)


def decode_loosely(data: bytes) -> str:
    """The tidied text, with damage replaced: for web pages, where a stray byte far from the puzzle does no harm."""
    return tidy(_decoded(data, "replace"))


def tidy(text: str) -> str:
    """The text with `\\n` line ends and ordinary spaces, and without the invisible marks that editors leave."""
    if "\r" in text:
        text = re.sub("\r(?<!\r\r)\r*+\n", "\n", text)
    if "\x1b" in text:  # colors, in text copied from a terminal
        text = re.sub(r"\x1b\[[\d;]{0,20}m", "", text)
    for old, new in _REPLACEMENTS.items():
        text = text.replace(old, new)
    return text.rstrip("\x1a")


def encodable(text: str) -> str:
    """The text with `?` for what UTF-8 cannot hold, such as the undecodable bytes of a file's name."""
    return text.encode(errors="replace").decode()


def _decoded(data: bytes, errors: str = "strict") -> str:
    return data.decode(_unicode_encoding(data) or "cp1252", errors)


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 without a mark shows in its spaces, digits and line ends, which have a zero in every other byte.
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if abs(even - odd) > len(data[:4096]) // 50:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return None
    return "utf-8"
