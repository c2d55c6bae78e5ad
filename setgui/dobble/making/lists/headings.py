"""Telling a list's titles, headings and comments from its entries."""

import re
import string
from collections.abc import Callable, Sequence
from itertools import pairwise

from setgui.dobble.making.symbols import LeftOut
from setgui.dobble.planes import full_size
from setgui.dobble.reading.labels import without_comments, without_labels

FEWEST_ENTRIES = 7  # for the smallest deck
HEADING = "a title or heading"

_DECK_SIZES = {full_size(per_card) for per_card in (3, 4, 5, 6, 8, 9, 10, 12)}
_ENTRY_WORDS = (
    r"s[yií]mbol\w{0,2}|words?|names?|terms?|labels?|emojis?|items?|icons?|vocab\w*|vokabeln?|wortschatz|mots?|noms?"
    r"|wort|wörter|begriffe?|palabras?|nombres?|parol[ae]|nome|palavras?|woord(?:en)?|słow[oa]|слов[оа]|単語|단어|词语"
)
_COLUMN_WORDS = (
    r"lists?|liste|lista|id|no|nr|n°|#|number|index|titles?|text|values?|pictures?|images?|files?|notes?|categor\w+"
    r"|type|description|translation|meaning|definition|question|answer|front|back|traduction|übersetzung|dobble"
    r"|english|french|german|spanish|italian|dutch|anglais|français|allemand|espagnol|deutsch|englisch|französisch"
    r"|español|inglés|italiano|(?:week|unit|lesson|year|chapter|leçon|lektion|semaine|woche) \d+"
)
_ENTRY_WORD = re.compile(rf"(?i)(?<![^\W_])(?:{_ENTRY_WORDS})(?![^\W_])")
_TITLE_WORD = re.compile(rf"(?i)(?<![^\W_])(?:{_ENTRY_WORDS}|{_COLUMN_WORDS})(?![^\W_])")
_MARKED = re.compile(r"#+ |#{2,}|//|/\*|% |; |[-=*_]{2}\W*+\w.*[-=*_]{2}:?$|\[\W*+\w.*\]$|\W*+\w.*[:：]$")
_RULE = re.compile(r"[-=_*~–—#+|: ]{3,}")
_TRAITS: tuple[Callable[[str], bool], ...] = (
    lambda text: text[0].isupper(),
    lambda text: text.isupper() and len(text) > 3,
    lambda text: text.count(" ") > 1 and len(text) > 15,
    lambda text: text.count(" ") > 4,
    lambda text: any(map(str.isalpha, text[:40])),
)


def fills_a_deck(count: int) -> bool:
    return count in _DECK_SIZES


def names_entries(text: str) -> bool:
    """Whether a heading or a key has a word such as `symbols`."""
    return bool(_ENTRY_WORD.search(text))


def has_title_word(text: str) -> bool:
    return bool(_TITLE_WORD.search(text[:200]))


def stands_out(text: str, others: Sequence[str]) -> bool:
    """Whether the text has capitals, letters or a length that hardly any of the others have."""
    some = others[:200]
    return len(some) > 3 and any(trait(text) and sum(map(trait, some)) <= len(some) / 8 for trait in _TRAITS)


def without_headings(lines: Sequence[str]) -> tuple[list[str], list[LeftOut]]:
    """The lines that are plainly no heading, without their numbering. An empty line stays, to show each gap."""
    lines = list(lines)
    left_out = []

    def leave_out(place: int, why: str = HEADING) -> None:
        left_out.append(LeftOut(lines[place].strip(), why))
        lines[place] = ""

    filled = [place for place, line in enumerate(lines) if line.strip()]
    rules = [place for place in filled if _is_rule(lines[place].strip())]
    marked = [place for place in filled if _MARKED.match(lines[place].strip()[:120])]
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


def without_titles(entries: Sequence[str]) -> tuple[list[str], list[LeftOut]]:
    """Of entries with an empty one at each gap, those that are no title by their place and their look."""
    blocks: list[list[str]] = [[]]
    for entry in entries:
        if entry:
            blocks[-1].append(entry)
        elif blocks[-1]:
            blocks.append([])
    blocks = list(filter(None, blocks))
    everything = [entry for block in blocks for entry in block]
    if len(everything) < 2:
        return everything, []
    if 2 * len(blocks) > len(everything):  # double spacing
        blocks = [everything]
    count = len(set(everything))
    titles = _title_places(blocks, exact=fills_a_deck(count))
    if not titles and fills_a_deck(count - 1) and _could_be_title(everything[0], everything[1:]):
        titles = {0}
    return (
        [entry for place, entry in enumerate(everything) if place not in titles],
        [LeftOut(everything[place], HEADING) for place in sorted(titles)],
    )


def _title_places(blocks: list[list[str]], *, exact: bool) -> set[int]:
    """A list that is `exact`, with just as many entries as a deck takes, needs two reasons to lose one."""
    body = [entry for block in blocks for entry in block[1:]][:200]
    longest = max(map(len, blocks))
    titles: set[int] = set()
    start = 0
    for number, block in enumerate(blocks):
        top = len(titles) == start  # nothing but titles so far
        above_list = number + 1 < len(blocks) and 3 * len(block) <= longest
        for place, entry in enumerate(block[:3] if top else block[:1], start):
            reasons = [
                stands_out(entry, body) and (top or 0 in titles or len(block) == 1),
                above_list and len(block) == 1 and (top or 0 in titles),
                top and has_title_word(entry) and sum(map(has_title_word, body)) <= 2 + len(body) / 8,
            ]
            if sum(reasons) < (2 if exact or (place > start and not above_list) else 1):
                break
            titles.add(place)
        start += len(block)
    return titles


def _could_be_title(first: str, others: Sequence[str]) -> bool:
    """Slight signs, for a list that is one too long for a deck: the only phrase, or one of few plurals."""
    plural = first.endswith("s") and 4 * sum(other.endswith("s") for other in others) < len(others)
    return plural or (" " in first and not any(" " in other for other in others))


def _is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line)) or line.startswith("```")
