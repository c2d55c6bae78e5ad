"""What a Daily Set page says, before any of it is believed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

# Only links, pictures and scripts need their own tags. All others become one that holds nothing, which keeps the tree
# flat: on a page with thousands of tags left open, an HTML parser takes quadratic time and memory.
_OTHER_TAG = re.compile(r"</?(?!(?:a|img|script|style)[\s/>])[a-z][^\s/<>]*", re.IGNORECASE)
# So it does on a tag with thousands of attributes, so such a tag is taken for text.
_ENDLESS_TAG = re.compile(r"""<(?=[a-zA-Z]\s*+(?:(?:[^\s<>"'/]++|"[^"]*+"|'[^']*+'){1,4}+[\s/]*+){500}[^<>])""")
_MOST_TAGS = 200_000  # a puzzle's page has a few thousand
# Strings are matched so that the `//` of an address in one starts no comment.
_SCRIPT_COMMENT = re.compile(r"""("[^"\n]*+"|'[^'\n]*+')|//[^\n]*|/\*.*?(?:\*/|\Z)""", re.DOTALL)
# A browser that saves two files of one name adds `(1)`, `[1]` or `_002` to the second.
_CARD_FILE = re.compile(r"(\d\d?)(?: ?\(\d+\)|\[\d+\]|_\d{3})?(?:\.(?:png|gif|jpe?g|webp|svg))+", re.IGNORECASE)
_CLICK = re.compile(r"cardClicked\s*(?:\(|%28)\s*(\d\d?)")
_HANDLERS = ("href", "onclick", "onmousedown")
_CARD_NAME = re.compile(r"^card(\d\d?)\b", re.IGNORECASE)

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_DATES = (rf"\b{_MONTH} {_DAY} ?,? ?(?P<year>\d{{4}})\b", rf"\b{_DAY} {_MONTH},? (?P<year>\d{{4}})\b")
_HEADING_REACH = 400  # characters of text between the date and the cards


@dataclass(frozen=True)
class Markup:
    scripted: list[int]  # the site's card numbers, from the script
    pictured: list[int]  # the same, from the names of the pictures
    answers: list[int]  # places on the board, from 1, three to a set
    day: date | None

    @property
    def has_cards(self) -> bool:
        return bool(self.scripted or self.pictured)


@dataclass(frozen=True)
class _Picture:
    number: int
    clicked: int | None  # the place that its link reports
    named: int | None  # the place in its name
    linked: bool


def scan(html: str) -> Markup:
    scripts: list[str] = []
    texts: list[str] = []
    pictures: list[_Picture] = []
    in_found_panel = False
    texts_above_board = None
    for node in _nodes(html):
        parent = node.parent
        if node.tag == "-text" and parent and parent.tag != "style":
            (scripts if parent.tag == "script" else texts).append(node.text_content or "")
        elif node.tag == "img" and (picture := _card_picture(node)):
            if picture.clicked is not None or picture.named is not None or (pictures and not in_found_panel):
                if not pictures:
                    texts_above_board = len(texts)
                pictures.append(picture)
        elif pictures and node.tag == "wbr" and (node.id or "").lower().startswith("setsfound"):
            in_found_panel = True
    # Text counts as script too, for a few lines copied out of the page's source.
    script = "\n".join(_SCRIPT_COMMENT.sub(r"\1", text) for text in [*texts, *scripts] if "initSet" in text)
    return Markup(
        _arguments("initSetCards", script),
        _on_board(pictures),
        _arguments("initSets", script),
        _heading_date(texts, texts_above_board),
    )


def _nodes(html: str) -> Iterable[LexborNode]:
    """The tags and texts in their order. A file with too many tags to be a puzzle's page has none."""
    if html.count("<") > _MOST_TAGS:
        return ()
    root = LexborHTMLParser(_OTHER_TAG.sub("<wbr", _ENDLESS_TAG.sub("&lt;", html))).root
    return root.traverse(include_text=True) if root else ()


def _card_picture(image: LexborNode) -> _Picture | None:
    link = image.parent if image.parent and image.parent.tag == "a" else None
    for source in (image.attrs.get("src"), image.attrs.get("data-src")):
        path = (source or "").partition("?")[0].replace("\\", "/")
        if file := _CARD_FILE.fullmatch(unquote(path.rpartition("/")[2][:40]).strip()):
            handlers = [node.attrs.get(key) for node in (link, image) if node for key in _HANDLERS]
            clicked = _place(_CLICK, " ".join(handler[:2000] for handler in handlers if handler))
            return _Picture(int(file[1]), clicked, _place(_CARD_NAME, image.attrs.get("name") or ""), link is not None)
    return None


def _place(pattern: re.Pattern[str], text: str) -> int | None:
    found = pattern.search(text)
    return int(found[1]) if found else None


def _on_board(pictures: list[_Picture]) -> list[int]:
    """The board's card numbers, in order: by the places in the links, else in the names, else as they come.

    A single-file save drops `javascript:` links, and the older page names only its first card.
    """
    by_click = {picture.clicked: picture.number for picture in pictures if picture.clicked is not None}
    by_name = {picture.named: picture.number for picture in pictures if picture.named is not None}
    if by_place := by_click or (by_name if len(by_name) > 1 else {}):
        return [by_place[place] for place in sorted(by_place)]
    return [picture.number for picture in pictures if picture.linked == pictures[0].linked]


def _arguments(function: str, script: str) -> list[int]:
    """The numbers in the last call, which is the one that a browser would be left with."""
    calls = re.findall(rf"""\b{function}\s*+\(([-\d\s,"'\[\]]++)\)""", script)
    return [int(number) for number in re.findall(r"-?\d{1,9}", calls[-1])] if calls else []


def _heading_date(texts: list[str], above_board: int | None) -> date | None:
    """The date just above the cards. News items have dates too, so one further up needs a weekday and no rival."""
    if above_board is not None and (near := _dates(_plain(texts[:above_board])[-_HEADING_REACH:])):
        return near[-1]
    headings = set(_dates(_plain(texts[:above_board]), before="day,? "))
    return headings.pop() if len(headings) == 1 else None


def _plain(texts: list[str]) -> str:
    return " ".join(" ".join(texts).split())


def _dates(text: str, before: str = "") -> list[date]:
    found = {}
    for pattern in _DATES:
        for match in re.finditer(before + pattern, text, re.IGNORECASE | re.ASCII):
            with suppress(ValueError):  # 31 February
                month = _MONTHS.index(match["month"].lower()) + 1
                found[match.start()] = date(int(match["year"]), month, int(match["day"]))
    return [found[place] for place in sorted(found)]
