"""A web page in the forms that browsers save it."""

import plistlib
import re
from email import message_from_bytes
from html import unescape

from setgui.files.text import decode_loosely

_WEB_ARCHIVE = b"bplist00"  # Safari's single file
_MHTML = re.compile(r"^content-type:\s{0,9}multipart/related", re.IGNORECASE | re.MULTILINE)
_PAGE_SIGN = re.compile(
    r"<(?:!doctype html|html|head|body|script|meta|div|img|table|form|center|h1|p|a)[\s>]|initSetCards\s*\(",
    re.IGNORECASE,
)
_SHOWN_SOURCE = re.compile(r"&lt;(?:<[^<>]{0,80}>){0,3}(?:html|script|img)\b", re.IGNORECASE)


def is_page(start: bytes) -> bool:
    """Whether a file that starts with these bytes is a web page, or a piece of one."""
    if start.startswith(_WEB_ARCHIVE):
        return b"WebMainResource" in start
    text = re.sub(r"(?m)^#[^\n]{0,200}$", "", decode_loosely(start))  # a card list's comment may cite a tag
    return "\0" not in text[:200] and bool(_MHTML.search(text[:4000]) or _PAGE_SIGN.search(text))


def page_source(data: bytes) -> str:
    """The HTML, taken out of whatever it was saved in. Empty if that is damaged."""
    if data.startswith(_WEB_ARCHIVE):
        return _from_web_archive(data)
    text = decode_loosely(data)
    return _from_mhtml(text) if _MHTML.search(text[:4000]) else text


def shown_source(html: str) -> str:
    """The HTML that a saved "view source" tab shows, or nothing if this is no such tab."""
    return unescape(re.sub(r"<[^<>]*+>", "", html)) if _SHOWN_SOURCE.search(html) else ""


def _from_mhtml(text: str) -> str:
    try:
        parts = list(message_from_bytes(text.lstrip().encode()).walk())
    except RecursionError:
        return ""
    # Frames are parts of their own, and the puzzle may be in one.
    bodies = [part.get_payload(decode=True) for part in parts if part.get_content_type() == "text/html"]
    return "\n".join(decode_loosely(body) for body in bodies if isinstance(body, bytes))


def _from_web_archive(data: bytes) -> str:
    try:
        body = plistlib.loads(data)["WebMainResource"]["WebResourceData"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return ""
    return decode_loosely(body) if isinstance(body, bytes) else ""
