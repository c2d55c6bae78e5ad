"""Bytes to text, in the encodings and line ends that people's programs write."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from setgui.errors import UserError
from setgui.language import later, tr

# The encodings that a file may be in, by Python's names.
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
ENCODINGS = {
    "cp1252": later("Western (Windows-1252)"),
    "mac-roman": later("Western (Mac)"),
    "cp850": later("Western (DOS)"),
    "cp1250": later("Central European (Windows-1250)"),
    "iso8859-2": later("Central European (ISO 8859-2)"),
    "cp1257": later("Baltic (Windows-1257)"),
    "cp1254": later("Turkish (Windows-1254)"),
    "cp1253": later("Greek (Windows-1253)"),
    "cp1251": later("Cyrillic (Windows-1251)"),
    "koi8-r": later("Cyrillic (KOI8-R)"),
    "mac-cyrillic": later("Cyrillic (Mac)"),
    "cp866": later("Cyrillic (DOS)"),
    "cp1255": later("Hebrew (Windows-1255)"),
    "cp1256": later("Arabic (Windows-1256)"),
    "cp874": later("Thai (Windows-874)"),
    "cp932": later("Japanese (Shift JIS)"),
    "euc_jis_2004": later("Japanese (EUC-JP)"),
    "gb18030": later("Simplified Chinese (GB 18030)"),
    "big5hkscs": later("Traditional Chinese (Big5)"),
    "cp949": later("Korean (Windows-949)"),
}
# For text that is English but for a sign or two, by which those of the Mac and of DOS cannot be told from these.
WINDOWS_ENCODINGS = tuple(name for name in ENCODINGS if re.fullmatch(r"cp125\d|cp9\d\d|gb18030", name))

_CONTROL = "".join(map(chr, [*range(0x09), *range(0x0E, 0x1A), *range(0x1C, 0x20)]))
_REPLACEMENTS = {
    **dict.fromkeys("\ufeff\u200b", ""),
    **dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\u00a0\u2007\u202f", " "),
}


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str | None = None  # None for Unicode
    warnings: tuple[str, ...] = ()


def decode(
    data: bytes, name: str, what: str, encoding: str | None = None, *, among: Iterable[str] = ENCODINGS
) -> Decoded:
    """The tidied text of the file `name`, which should be `what`.

    Unless an `encoding` is given, it is detected: Unicode, or one of those that it is `among`.
    """
    taken = encoding or _detect(data, among)
    try:
        text = data.decode(taken)
    except UnicodeError as error:
        if encoding:
            raise UserError(
                tr("{name} is not text in that encoding. Choose another, or save it as UTF-8.", name=name)
            ) from error
        text = None
    if text is None or any(code in text for code in _CONTROL):
        raise UserError(
            tr(
                "{name} is not {what}: it holds binary data or damaged text. Save it as plain UTF-8 text.",
                name=name,
                what=what,
            )
        )
    if taken in UNICODE:
        return Decoded(tidy(text))
    warning = tr(
        "{name} is not Unicode, and was read as {encoding}. If its letters are wrong, save it as UTF-8.",
        name=name,
        encoding=encoding_name(taken),
    )
    return Decoded(tidy(text), taken, (warning,))


def encoding_name(encoding: str) -> str:
    return tr(ENCODINGS[encoding]) if encoding in ENCODINGS else encoding


def decode_loosely(data: bytes) -> str:
    """The tidied text, with damage replaced: for web pages, where a stray byte far from the puzzle does no harm."""
    return tidy(data.decode(_detect(data, WINDOWS_ENCODINGS), "replace"))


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


def _detect(data: bytes, among: Iterable[str]) -> str:
    import chardet  # here, since most starts of the program decode nothing

    found = chardet.detect(data, max_bytes=len(data) + 1, compat_names=False, include_encodings=[*UNICODE, *among])
    return found["encoding"] or "utf-8"  # chardet names none for text with a terminal's color codes
