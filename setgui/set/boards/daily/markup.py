"""What a Daily Set page says, before any of it is believed.

The page is scanned once with patterns that never backtrack far. `html.parser` is not used: in the Python versions
that we support it takes quadratic time on broken markup.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote

_PIECE = re.compile(
    r"<!--.*?(?:-->|\Z)"
    r"|<(?P<raw>script|style)\b[^<>]*+>(?P<body>.*?)(?:</(?P=raw)\s*>|\Z)"
    r"|<(?P<tag>/?[a-z][a-z0-9]*+)(?P<attributes>[^<>]*+)>"
    r"|(?P<text>[^<]+)",
    re.IGNORECASE | re.DOTALL,
)
# Strings are matched so that the `//` of an address in one starts no comment.
_SCRIPT_COMMENT = re.compile(r"""("[^"\n]*+"|'[^'\n]*+')|//[^\n]*|/\*.*?(?:\*/|\Z)""", re.DOTALL)
_SOURCE = re.compile(r"""(?<![\w-])(?:data-)?src\s*=\s*(?:"([^"]*+)"|'([^']*+)'|(\S+))""", re.IGNORECASE)
# A browser that saves two files of one name adds `(1)`, `[1]` or `_002` to the second.
_CARD_FILE = re.compile(r"(\d\d?)(?: ?\(\d+\)|\[\d+\]|_\d{3})?(?:\.(?:png|gif|jpe?g|webp|svg))+", re.IGNORECASE)
_CLICK = re.compile(r"cardClicked\s*(?:\(|%28)\s*(\d\d?)")
_CARD_NAME = re.compile(r"""\bname\s*=\s*["']?card(\d\d?)\b""", re.IGNORECASE)
_FOUND_PANEL = re.compile(r"""\bid\s*=\s*["']?setsFound""", re.IGNORECASE)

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


class _Picture(NamedTuple):
    number: int
    clicked: int | None  # the place that its link reports
    named: int | None  # the place in its name
    linked: bool


def scan(html: str) -> Markup:
    scripts: list[str] = []
    texts: list[str] = []
    pictures: list[_Picture] = []
    link: str | None = None
    in_found_panel = False
    texts_above_board = None
    for piece in _PIECE.finditer(html):
        tag, attributes = (piece["tag"] or "").lower(), piece["attributes"] or ""
        if piece["text"]:
            texts.append(piece["text"])
        elif (piece["raw"] or "").lower() == "script":
            scripts.append(piece["body"])
        elif tag in ("a", "/a"):
            link = attributes if tag == "a" else None
        elif tag == "img" and (number := _card_number(attributes)) is not None:
            clicked, named = _place(_CLICK, f"{link} {attributes}"), _place(_CARD_NAME, attributes)
            if clicked is not None or named is not None or (pictures and not in_found_panel):
                if not pictures:
                    texts_above_board = len(texts)
                pictures.append(_Picture(number, clicked, named, link is not None))
        elif pictures and _FOUND_PANEL.search(attributes):
            in_found_panel = True
    # Text counts as script too, for a few lines copied out of the page's source.
    script = "\n".join(_SCRIPT_COMMENT.sub(r"\1", text) for text in [*texts, *scripts] if "initSet" in text)
    return Markup(
        _arguments("initSetCards", script),
        _on_board(pictures),
        _arguments("initSets", script),
        _heading_date(texts, texts_above_board),
    )


def _card_number(attributes: str) -> int | None:
    for source in _SOURCE.finditer(attributes):
        path = "".join(source.groups("")).partition("?")[0].replace("\\", "/")
        if name := _CARD_FILE.fullmatch(unquote(path.rpartition("/")[2][:40]).strip()):
            return int(name[1])
    return None


def _place(pattern: re.Pattern[str], attributes: str) -> int | None:
    found = pattern.search(attributes[:2000])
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
    # `unescape` fails on a number of thousands of digits, which is no character anyway.
    text = re.sub(r"&#\d{20,}+;?", " ", " ".join(texts))
    return " ".join(unescape(text).split())


def _dates(text: str, before: str = "") -> list[date]:
    found = {}
    for pattern in _DATES:
        for match in re.finditer(before + pattern, text, re.IGNORECASE | re.ASCII):
            with suppress(ValueError):  # 31 February
                month = _MONTHS.index(match["month"].lower()) + 1
                found[match.start()] = date(int(match["year"]), month, int(match["day"]))
    return [found[place] for place in sorted(found)]
