"""The puzzle on a Daily Set page, however a browser saved it, checked against the rules and the page's own answers."""

import plistlib
import re
from dataclasses import dataclass
from datetime import date
from email import message_from_bytes
from html import unescape

from setgui.errors import UserError
from setgui.files.formats import WEB_ARCHIVE, is_mhtml
from setgui.files.text import decode_loosely
from setgui.language import first_of, tr, trn
from setgui.set.boards.board import DAILY_CARDS, DAILY_SETS
from setgui.set.boards.daily.markup import Markup, scan
from setgui.set.card import Card
from setgui.set.sets import find_sets

_SHOWN_SOURCE = re.compile(r"&lt;(?:<[^<>]{0,80}>){0,3}(?:html|script|img)\b", re.IGNORECASE)


@dataclass(frozen=True)
class PagePuzzle:
    cards: tuple[Card, ...]
    day: date | None
    warnings: tuple[str, ...]


def read_page(data: bytes, source: str) -> PagePuzzle:
    html = _page_source(data)
    markup = scan(html)
    if not markup.pictured and (shown := scan(_shown_source(html))).has_cards:
        markup = shown
    numbers = _best_numbers(markup, source)
    placed = [_card(number) for number in numbers]
    warnings = _faults(placed, markup.answers)
    if markup.scripted and markup.pictured and markup.scripted != markup.pictured:
        warnings.append(
            tr("The page's script and its pictures show different cards; those of the script were taken.")
            if numbers is markup.scripted
            else tr("The page's script and its pictures show different cards; those of the pictures were taken.")
        )
    return PagePuzzle(tuple(dict.fromkeys(placed)), markup.day, tuple(warnings))


def _page_source(data: bytes) -> str:
    """The HTML, taken out of whatever it was saved in. Empty if that is damaged."""
    if data.startswith(WEB_ARCHIVE):
        return _from_web_archive(data)
    text = decode_loosely(data)
    return _from_mhtml(text) if is_mhtml(text) else text


def _shown_source(html: str) -> str:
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


def _best_numbers(markup: Markup, source: str) -> list[int]:
    """The script's cards, unless those of the pictures pass more of the checks."""
    found = [numbers for numbers in (markup.scripted, markup.pictured) if numbers]
    if not found:
        raise UserError(
            tr(
                "{source} has no puzzle on the page: it may be a login or error page, or the site has changed. "
                "Open the puzzle in a browser, and save the page once the cards show, or take a screenshot.",
                source=source,
            )
        )
    possible = [numbers for numbers in found if len(numbers) <= 81 and all(1 <= number <= 81 for number in numbers)]
    if not possible:
        raise UserError(
            tr(
                "{source} lists the cards {numbers}, but the site numbers its cards 1 to 81. "
                "Save the page again, or take a screenshot of the puzzle.",
                source=source,
                numbers=first_of(found[0], DAILY_CARDS),
            )
        )
    return min(possible, key=lambda numbers: len(_faults([_card(number) for number in numbers], markup.answers)))


def _card(number: int) -> Card:
    """The site counts through number, then color, then shape, then shading, each in an order of its own."""
    index = number - 1
    return Card.of(index % 3, (2, 1, 0)[index // 3 % 3], (0, 2, 1)[index // 27], (2, 0, 1)[index // 9 % 3])


def _faults(placed: list[Card], answers: list[int]) -> list[str]:
    cards = list(dict.fromkeys(placed))
    sets = find_sets(cards)
    faults = []
    if len(cards) != DAILY_CARDS or len(placed) != DAILY_CARDS:
        faults.append(
            trn(
                "The page has {count} different card; a Daily Set has twelve.",
                "The page has {count} different cards; a Daily Set has twelve.",
                len(cards),
            )
        )
    if repeated := [card.words for card in cards if placed.count(card) > 1]:
        faults.append(tr("The page repeats {cards}.", cards=first_of(repeated, 3)))
    if len(sets) != DAILY_SETS:
        faults.append(
            trn(
                "These cards hold {count} set; a Daily Set has six. Compare them with the page.",
                "These cards hold {count} sets; a Daily Set has six. Compare them with the page.",
                len(sets),
            )
        )
    ours = {frozenset(placed.index(card) + 1 for card in triple) for triple in sets}
    theirs = {frozenset(answers[start : start + 3]) for start in range(0, len(answers), 3)}
    if answers and ours != theirs:
        faults.append(tr("The page's own answers do not agree with the sets among these cards."))
    return faults
