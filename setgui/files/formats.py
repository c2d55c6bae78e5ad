"""Telling text from other formats, by a file's first bytes and by its extension."""

from setgui.files.pictures import is_picture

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
