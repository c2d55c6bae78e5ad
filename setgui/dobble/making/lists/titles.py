"""Leaving out the titles, headings and numbering of a list with one entry a line."""

import re
import string
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from setgui.dobble.deck import quoted
from setgui.dobble.making.symbols import LeftOut, Supply, Symbol
from setgui.dobble.planes import full_size
from setgui.dobble.reading.headings import has_title_word, is_marked, is_rule, numbered_headings, stands_out
from setgui.dobble.reading.labels import without_comments, without_labels

FEWEST_ENTRIES = 7  # for the smallest deck
HEADING = "a title or heading"

_DECK_SIZES = {full_size(per_card) for per_card in (3, 4, 5, 6, 8, 9, 10, 12)}
_ALWAYS_CAPITAL = re.compile(r"[A-Z]{1,3}\W?|[A-Z][-'’]\w+")


def fills_a_deck(count: int) -> bool:
    return count in _DECK_SIZES


def without_headings(lines: Sequence[str]) -> tuple[list[str], list[LeftOut]]:
    """The lines that are plainly no heading, without their numbering. An empty line stays, to show each gap."""
    lines = list(lines)
    left_out = []

    def leave_out(place: int, why: str = HEADING) -> None:
        left_out.append(LeftOut(lines[place].strip(), why))
        lines[place] = ""

    filled = [place for place, line in enumerate(lines) if line.strip()]
    rules = [place for place in filled if is_rule(lines[place])]
    marked = [place for place in filled if is_marked(lines[place])]
    signs = sum(not lines[place].strip(string.punctuation + " ") for place in filled)
    if 2 * signs <= len(filled):  # or else the list is of such signs, as Morse code is
        for place in rules:
            underlined = place and lines[place - 1].strip() and (place == 1 or not lines[place - 2].strip())
            if underlined and "|" not in lines[place] and 4 * len(rules) < len(filled):
                leave_out(place - 1)
            lines[place] = ""
    if 2 * len(marked) < len(filled):
        for place in marked:
            if lines[place]:
                leave_out(place)
    for place in sorted(numbered_headings(lines)):
        leave_out(place, HEADING if any(map(str.isalpha, lines[place])) else "numbering")

    filled = [place for place, line in enumerate(lines) if line.strip()]
    outer = [place for place, below in pairwise(filled) if not lines[place][0].isspace() and lines[below][0].isspace()]
    indented = sum(lines[place][0].isspace() for place in filled)
    all_under_headings = len(outer) > 1 and indented + len(outer) == len(filled) >= 3 * len(outer)
    if all_under_headings:
        for place in outer:
            leave_out(place)

    bare = without_labels(without_comments(lines))
    if not bare.example:
        return bare.lines, left_out
    filled = [place for place, line in enumerate(lines) if line.strip()]
    for place in filled:
        # In a list that has no title, a line that follows on without a mark is an entry whose mark was forgotten.
        if bare.labelled[place] or (bare.labelled[filled[0]] and bare.labelled[place - 1]):
            lines[place] = bare.lines[place]
        else:
            leave_out(place, "not numbered like the rest" if bare.counted else "not marked like the rest")
    return lines, [*left_out, LeftOut(bare.example, "numbering" if bare.counted else "a bullet")]


def without_titles(entries: Sequence[str], name: str) -> Supply:
    """Of entries with an empty one at each gap, those that are no title by their place and their look."""
    blocks = [list(block) for filled, block in groupby(entries, bool) if filled]
    everything = [entry for block in blocks for entry in block]
    if 2 * len(blocks) > len(everything):  # double spacing
        blocks = [everything]
    count = len(set(everything))
    titles = _title_places(blocks, exact=fills_a_deck(count)) if count > 1 else set()
    if not fills_a_deck(count) and not fills_a_deck(count - len(titles)):
        titles = next((places for places in _suspects(everything, titles) if fills_a_deck(count - len(places))), titles)
    kept = [entry for place, entry in enumerate(everything) if place not in titles]
    doubts = []
    if not titles and (fills_a_deck(count - 1) or (fills_a_deck(count) and _looks_like_title(kept[0], kept[1:]))):
        doubts.append(
            f"{name} starts with {quoted(kept[0])}, which was taken as a symbol. If it is a title, end it with a colon."
        )
    left_out = [LeftOut(everything[place], HEADING) for place in sorted(titles)]
    return Supply(tuple(map(Symbol, kept)), tuple(doubts), tuple(left_out))


def _title_places(blocks: list[list[str]], *, exact: bool) -> set[int]:
    """The places of the titles. If the list is `exact`, just as long as a deck takes, a title needs two signs."""
    body = [entry for block in blocks for entry in block[1:]][:200]
    longest = max(map(len, blocks))
    titles: set[int] = set()
    start = 0
    for number, block in enumerate(blocks):
        top = len(titles) == start  # nothing but titles so far
        above_list = number + 1 < len(blocks) and 3 * len(block) <= longest
        for place, entry in enumerate(block[:3] if top else block[:1], start):
            reasons = [
                _looks_like_title(entry, body) and (top or 0 in titles or len(block) == 1),
                above_list and len(block) == 1 and (top or 0 in titles),
                top and has_title_word(entry) and sum(map(has_title_word, body)) <= 2 + len(body) / 8,
            ]
            if sum(reasons) < (2 if exact or (place > start and not above_list) else 1):
                break
            titles.add(place)
        start += len(block)
    return titles


def _looks_like_title(entry: str, others: Sequence[str]) -> bool:
    """Whether the entry looks unlike the others. The capitals of `I`, `DVD` and `T-shirt` do not count."""
    return stands_out(entry.lower() if _ALWAYS_CAPITAL.fullmatch(entry) else entry, others)


def _suspects(entries: Sequence[str], titles: set[int]) -> Iterator[set[int]]:
    """Places to leave out on slight signs, which count only if the rest are just as many as a deck takes."""
    if not FEWEST_ENTRIES < len(entries) <= 2 * max(_DECK_SIZES):
        return
    first, others = entries[0], entries[1:]
    plural = first.endswith("s") and 4 * sum(other.endswith("s") for other in others) < len(others)
    only_phrase = " " in first and not any(" " in other for other in others)
    only_number = first.isdecimal() and not any(map(str.isdecimal, others))
    if plural or only_phrase or only_number or (_is_sorted(others) and not _is_sorted(entries)):
        yield titles | {0}
    if titles:  # more headings like it, or a signature
        yield titles | {place for place, entry in enumerate(entries) if _looks_like_title(entry, others)}


def _is_sorted(entries: Sequence[str]) -> bool:
    initials = [entry[0].lower() for entry in entries]
    return len(set(initials)) > 3 and initials == sorted(initials)
