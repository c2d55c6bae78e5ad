"""Bytes to text, in the encodings and line ends that people's programs write."""

import codecs
import re

from setgui.errors import UserError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = "[\x00-\x08\x0e-\x19\x1c-\x1f]"
_LINE_END = "(?<!\r)\r++\n|[\r\x0b\x0c\x85\u2028\u2029]"
_ODD_SPACE = "[\u00a0\u2007\u202f]"


def decode(data: bytes, name: str, what: str) -> str:
    """The tidied text of the file `name`, which should be `what`."""
    try:
        text = _decoded(data)
    except UnicodeError:
        text = None
    if text is None or re.search(_CONTROL, text):
        raise UserError(f"{name} is not {what}: it holds binary data or damaged text. Save it as plain UTF-8 text.")
    return tidy(text)


def decode_loosely(data: bytes) -> str:
    """The tidied text, with damage replaced: for web pages, where a stray byte far from the puzzle does no harm."""
    return tidy(_decoded(data, "replace"))


def tidy(text: str) -> str:
    """The text with `\\n` line ends and ordinary spaces, and without the invisible marks that editors leave."""
    text = text.replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a")
    return re.sub(_ODD_SPACE, " ", re.sub(_LINE_END, "\n", text))


def _decoded(data: bytes, errors: str = "strict") -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors)
    # UTF-16 without a mark shows in its spaces, digits and line ends, which have a zero in every other byte.
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if abs(even - odd) > len(data[:4096]) // 50:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", errors)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors)
