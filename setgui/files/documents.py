"""What a file of cards or words holds: text, or the sheets of a workbook. Other formats are refused by name."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from setgui.errors import UserError
from setgui.files.tables import CellSheet
from setgui.files.text import ENCODINGS, decode, tidy
from setgui.language import later, tr
from setgui.progress import Progress

_MARKUP = {
    r"\{\\rtf": later("rich text (RTF)"),
    r"%pdf-": later("a PDF"),
    r"<!doctype html|<html|<(?:head|table|ul|ol|div|meta|select)\b[^<>]*>\s*<|<(?:li|option)\b.*</": later(
        "a web page"
    ),
    r"<\?xml|<\w+[^<>\n]*>\s*\n\s*<\w": later("XML"),
    r"\\documentclass|\\begin\{": later("LaTeX"),
}
_ARCHIVES = {
    b"word/document.xml": later("a Word document"),
    b"ppt/presentation.xml": later("a PowerPoint presentation"),
    b"application/vnd.oasis.opendocument": later("an OpenDocument file"),
    b"Index/Document.iwa": later("a Pages or Numbers document"),
}
_ZIP = b"PK\3\4"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Document:
    name: str  # what messages call it. A file's name ends in its extension
    text: str = ""
    sheets: Mapping[str, CellSheet] = field(default_factory=dict)  # by title, in place of text
    encoding: str | None = None  # of text that is not Unicode
    data: bytes = b""  # of a text file, to decode in another way


def open_document(
    data: bytes,
    name: str,
    what: str,
    progress: Progress,
    encoding: str | None = None,
    *,
    among: Iterable[str] = ENCODINGS,
) -> Document:
    """`what` is the kind of file wanted, such as `a deck`. `encoding` and `among` are as for `decode`."""
    if data.startswith(_OLD_OFFICE):
        raise UserError(
            tr("{name} is an old or password-protected Office file. Save it as a plain .xlsx or as CSV.", name=name)
        )
    if data.startswith(_ZIP):
        from setgui.files.workbook import read_sheets  # openpyxl's work begins here

        for sign, kind in _ARCHIVES.items():
            if sign in data and b"xl/workbook" not in data:
                raise _other_format(name, kind)
        return Document(name, sheets=read_sheets(data, name, progress))
    _refuse_markup(data[:200].decode("utf-8-sig", "replace"), name)
    decoded = decode(data, name, what, encoding, among=among)
    return Document(name, decoded.text, encoding=decoded.encoding, data=data)


def text_document(text: str, name: str) -> Document:
    """Text that was typed or pasted."""
    text = tidy(text)
    _refuse_markup(text[:200], name)
    return Document(name, text)


def _refuse_markup(start: str, name: str) -> None:
    for pattern, kind in _MARKUP.items():
        if re.match(pattern, start.lstrip(), re.IGNORECASE):
            raise _other_format(name, kind)


def _other_format(name: str, kind: str) -> UserError:
    return UserError(
        tr(
            "{name} is {kind}. Copy its text and paste that, or save it as plain text, CSV or .xlsx.",
            name=name,
            kind=tr(kind),
        )
    )
