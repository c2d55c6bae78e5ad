"""Telling text, web pages and other formats apart, by a file's first bytes and by its extension."""

import re

from setgui.files.pictures import is_picture
from setgui.files.text import decode_loosely

WEB_ARCHIVE = b"bplist00"  # Safari's single file
_MHTML = re.compile(r"^content-type:\s{0,9}multipart/related", re.IGNORECASE | re.MULTILINE)
_PAGE_SIGN = re.compile(
    r"<(?:!doctype html|html|head|body|script|meta|div|img|table|form|center|h1|p|a)[\s>]|initSetCards\s*\(",
    re.IGNORECASE,
)
_SIGNATURES = (b"%PDF", b"PK\3\4", b"\xd0\xcf\x11\xe0", b"SQLite format 3\0", b"\x1f\x8b", b"\x7fELF")
_PICTURES = ".avif .bmp .gif .heic .heif .ico .jfif .jpeg .jpg .png .psd .tif .tiff .webp"
_DOCUMENTS = ".doc .docx .epub .numbers .odp .ods .odt .pages .pdf .ppt .pptx .rtf .xls .xlsb .xlsm .xlsx"
_OTHERS = ".7z .db .dll .exe .gz .mov .mp3 .mp4 .rar .sqlite .sqlite3 .tar .wav .zip"
_NEVER_PLAIN_TEXT = frozenset(f"{_PICTURES} {_DOCUMENTS} {_OTHERS}".split())
_MARKUP = (".htm", ".html", ".svg", ".xml")


def is_binary(start: bytes) -> bool:
    """Whether a file that begins so is a picture, a PDF, an office document, an archive or a database."""
    return start.startswith(_SIGNATURES) or is_picture(start)


def promises_more_than_text(suffix: str, start: bytes) -> bool:
    """Whether text that begins with `start` would be a broken file under this extension."""
    suffix = suffix.lower()
    return suffix in _NEVER_PLAIN_TEXT or (suffix in _MARKUP and not start.lstrip().startswith(b"<"))


def is_page(start: bytes) -> bool:
    """Whether a file that starts with these bytes is a web page, or a piece of one."""
    if start.startswith(WEB_ARCHIVE):
        return b"WebMainResource" in start
    text = re.sub(r"(?m)^#[^\n]{0,200}$", "", decode_loosely(start))  # a card list's comment may cite a tag
    return "\0" not in text[:200] and (is_mhtml(text) or bool(_PAGE_SIGN.search(text)))


def is_mhtml(text: str) -> bool:
    """Whether this is a web page that a browser saved as one file, in the form of an email."""
    return bool(_MHTML.search(text[:4000]))
