"""What a file of cards or symbols holds: text, or the sheets of a workbook. Other documents are refused by name."""

import re
from typing import NamedTuple

from setgui.errors import UserError
from setgui.files.tables import Rows
from setgui.files.text import decode_any
from setgui.progress import Progress

_MEND = "Copy its text and paste that, or save it as plain text, CSV or .xlsx."
_DOCUMENTS = {
    r"\{\\rtf": "rich text (RTF)",
    r"%pdf-": "a PDF",
    r"<!doctype html|<html|<(?:head|table|ul|ol|div|meta|select)\b[^<>]*>\s*<|<(?:li|option)\b.*</": "a web page",
    r"<\?xml|<\w+[^<>\n]*>\s*\n\s*<\w": "XML",
    r"\\documentclass|\\begin\{": "LaTeX",
}
_ARCHIVES = {
    b"word/document.xml": "a Word document",
    b"ppt/presentation.xml": "a PowerPoint presentation",
    b"application/vnd.oasis.opendocument": "an OpenDocument file",
    b"Index/Document.iwa": "a Pages or Numbers document",
}


class Source(NamedTuple):
    text: str = ""
    sheets: dict[str, Rows] | None = None  # by title, for a workbook
    encoding: str | None = None  # for text that is not Unicode
    warnings: tuple[str, ...] = ()


def open_source(data: bytes, name: str, what: str, progress: Progress, encoding: str | None = None) -> Source:
    """`what` is the kind of file wanted, such as `a deck`. An `encoding` takes the place of the detected one."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UserError(f"{name} is an old or password-protected Office file. Save it as a plain .xlsx or as CSV.")
    if data.startswith(b"PK\3\4"):
        from setgui.files.workbook import read_sheets

        for sign, kind in _ARCHIVES.items():
            if sign in data and b"xl/workbook" not in data:
                raise UserError(f"{name} is {kind}. {_MEND}")
        return Source(sheets=read_sheets(data, name, progress))
    refuse_documents(data[:200].decode("latin-1"), name)
    decoded = decode_any(data, name, what, encoding)
    return Source(decoded.text, None, decoded.encoding, decoded.warnings)


def refuse_documents(text: str, name: str) -> None:
    for start, kind in _DOCUMENTS.items():
        if re.match(start, text[:200].lstrip(), re.IGNORECASE):
            raise UserError(f"{name} is {kind}. {_MEND}")
