"""Telling titles, headers, comments and totals from the cards of a deck or the entries of a list.

They are known by their marks, by their words, or by looking unlike the other lines.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

from setgui.dobble.reading.guess import CARD_WORD, counts_up, sample

_ENTRY_WORDS = (
    r"s[yií]mbol\w{0,2}|words?|names?|terms?|labels?|emojis?|items?|icons?|vocab\w*|vokabeln?|wortschatz|mots?|noms?"
    r"|wort|\w{0,9}wörter|begriffe?|palabras?|nombres?|parol[ae]|nome|palavras?|woord(?:en)?|słow[oa]|слов[оа]"
    r"|символы?|単語|단어|词语|spellings?|vorname|prénoms?"
)
_COLUMN_WORDS = (
    r"lists?|\w{0,9}liste|lista|id|no|nr|n°|#|number|index|titles?|text|values?|files?|notes?|categor\w+|type|topic"
    r"|pictures?|images?|imagen|immagine|img|sym|bild|그림|description|translation|meaning|definition|question|answer"
    r"|front|back|traduction|übersetzung|dobble|english|french|german|spanish|italian|dutch|anglais|français|allemand"
    r"|espagnol|deutsch|englisch|französisch|español|inglés|italiano"
    r"|(?:week|unit|lesson|year|chapter|leçon|lektion|semaine|woche) \d+"
)
_ENTRY_WORD = re.compile(rf"(?i)(?<![^\W_])(?:{_ENTRY_WORDS})(?![^\W\d_])")
_TITLE_WORD = re.compile(rf"(?i)(?<![^\W_])(?:{_ENTRY_WORDS}|{_COLUMN_WORDS})(?![^\W\d_])")
TOTAL_WORD = re.compile(r"(?i)total|\bsum|somme|gesamt|ergebnis|totaal|итог|합계|合計|^all$|^count$")

_RULE = re.compile(r"[-=_~–—+|: ]{3,}|[-=_~*# ]{3,}|```.*")
_MARKED = re.compile(
    r"#+ |#{2,}|//|/\*|% |; "  # a comment
    r"|[-=*_]{2}\W*+\w.*[-=*_]{2}:?$|\[\W*+\w.*\]$|\W*+\w.*[:：]$"  # a heading
    r"|(?i:(?:page|seite|página) \d+(?: ?(?:/|of|von|de|sur) ?\d+)?$|© ?\w)"  # the foot of a page
)
_CAPTION = re.compile(r"[^\W\d] ?:(?: |$)")
_LABEL = re.compile(r"\W{0,40}+([^\W\d]{0,12}+)\W{0,3}+(\d{1,5})\W{0,40}")
_TRAITS: tuple[Callable[[str], object], ...] = (
    lambda text: text[0].isupper(),
    lambda text: text.isupper() and len(text) > 3,
    lambda text: text.count(" ") > 1 and len(text) > 15,
    lambda text: text.count(" ") > 4,
    lambda text: any(map(str.isalpha, text[:40])),
    lambda text: len(text) > 3 and any(map(str.isdigit, text[:40])),
    _CAPTION.search,
)


def is_rule(line: str) -> bool:
    """A line such as `-----`."""
    return bool(_RULE.fullmatch(line.strip()[:200]))


def is_marked(line: str) -> bool:
    """Whether a line is written as a comment, a heading or the foot of a page is."""
    return bool(_MARKED.match(line.strip()[:120]))


def has_caption(text: str) -> bool:
    """Whether the text has a word and a colon, as in `Topic: animals`."""
    return bool(_CAPTION.search(text))


def names_entries(text: str) -> bool:
    """Whether a heading or a key has a word such as `symbols`."""
    return bool(_ENTRY_WORD.search(text))


def has_title_word(text: str) -> bool:
    return bool(_TITLE_WORD.search(text[:200]))


def stands_out(text: str, others: Sequence[str]) -> bool:
    """Whether the text has capitals, letters, digits, a caption or a length that hardly any of the others have."""
    some = others[:200]
    return len(some) > 3 and any(
        trait(text) and sum(bool(trait(other)) for other in some) <= len(some) / 8 for trait in _TRAITS
    )


def is_header(row: Sequence[str], others: Sequence[Sequence[str]]) -> bool:
    """Whether a row has words such as `No, Word` or `Card, 1, 2, 3`, and few of the other rows do."""
    if not _names_columns(row):
        return False
    some = [other for other in sample(others, 50) if other != row]
    return 5 * sum(map(_names_columns, some)) <= len(some)


def _names_columns(row: Sequence[str]) -> bool:
    cells = list(filter(None, row))[:20]
    titles = list(map(has_title_word, cells))
    named = [title or bool(CARD_WORD.search(each)) for title, each in zip(titles, cells, strict=True)]
    return any(named) and (
        2 * sum(titles) >= len(cells) or 2 * sum(named) > len(cells) or (named[0] and counts_up(cells[1:]))
    )


def numbered_headings(lines: Sequence[str]) -> set[int]:
    """The places of lines such as `Card 7:`, or `Week 1`, `Week 2`, that each stand over some of the other lines."""
    filled = [line_at for line_at in enumerate(lines) if line_at[1].strip()]
    series = defaultdict(list)
    for step, (_, line) in enumerate(filled):
        if label := _LABEL.fullmatch(line[:99]):
            series[label[1]].append((step, int(label[2])))
    found: set[int] = set()
    for word, labels in series.items():
        steps = [step for step, _ in labels]
        in_turn = len(labels) > 1 and all(number + 1 == after for (_, number), (_, after) in pairwise(labels))
        of_cards = CARD_WORD.search(word) and 3 * len(labels) < 2 * len(filled)
        if of_cards or (in_turn and _are_spread(steps, len(filled))):
            found.update(filled[step][0] for step in steps)
    return found


def _are_spread(places: Sequence[int], count: int) -> bool:
    """Whether these places among so many lines start near the top, and each has a fair share of lines below it."""
    *groups, last = (after - place - 1 for place, after in pairwise([*places, count]))
    return places[0] < 3 and min(*groups, last) > 0 and last <= 3 * max(groups)
