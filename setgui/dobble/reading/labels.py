"""Numbering, bullets and punctuation that run through the lines of a list or a deck.

A mark is cut only where most lines have it, and a number only where the numbers count up. So `1. FC Köln` among
other clubs stays whole, and so do `1. Mai`, `3. Mai` and `8. Mai`.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from setgui.dobble.reading.guess import CARD_WORD

_MOST = 0.6  # the share of lines that a mark must pass
_LAYERS = 3  # as in `> - 1. cat`
_CARD = CARD_WORD.pattern.removeprefix("(?i)")
_INDENT = r"[\s\u200e\u200f]*+"  # with the marks of writing direction that chat programs add
_BULLET = re.compile(
    rf"{_INDENT}(?:>+|[•◦▪▫■□●○‣⁃∙·・►▶➢➤→✓✔☐☑☒✅🔹🔸👉\uf020-\uf0ff]|\[[ xX]?\]|o(?=\t)|[-–—*+](?=\s|$|[^\W\d]))\s*+"
)
# Any arrow, shape or emoji is a bullet too, if it is the same on every line.
_SIGN = re.compile(rf"{_INDENT}(?:[←-⇿■-➿⬀-⯿🌀-🫿]\ufe0f? *+(?=[^\W\d]{{2}})|(?:[-=]+>|[»~§#]|\\item)\s++(?=[^\W\d]))")
# `-ing` and `-at` are endings to teach, where `-cat` has a bullet.
_ENDING = re.compile(r"\s*+-(?:[aeiouyé][a-z]{0,3}|l[ye]|ful|[ln]ess|ment|[ts]ion|[hk]eit|lich|bar|sam|ship|hood)\s*")
_NUMBER = re.compile(
    rf"{_INDENT}(?:\*{{0,2}}(?i:{_CARD})[ #_]{{0,3}}(?P<card>\d{{1,5}})(?:(?:/| of )\d{{1,5}})?"
    r"\*{0,2}(?:\s*+[-–—:=.)]++>?\*{0,2}|(?=\s|$))"
    r"|(?:[^\W\d]|[ *#°.\[(（]){0,24}?(?P<number>\d{1,5})"
    r"(?: ?[-./\\)°º*]{1,3}(?= +[^\W\d])"
    r"|[\])]?\s{0,9}(?:[:=：]>?(?!\d\d\b(?:$|\s*[^\s\d])|[^:]*\d:\d)|-+>|\.?[-–—](?=\s|[^\W\d]))"
    r"|/\d{1,5}:|\.?[)\]）]|[.．、](?!\d))"
    r"|(?:#|No\.? ?)(?P<hash>\d{1,5})(?=\s|$)|(?P<circled>[①-⑳]))\s*+"
)
_BARE_NUMBER = re.compile(
    r"\s*+(?:[1-9]\.(?=\d\d? +[^\W\d]{3}))?(?P<number>\d{1,5})(?:[.)] *+(?!\d)| ++(?![-+×*/÷=·]|x |\d+/\d))"
)
_LETTER = re.compile(r"\s*+\(?(?P<letter>([A-Za-z])\2{0,3}|[A-C][A-Z]|[a-c][a-z])(?:[)）]|[.:](?=\s|$))\s*+")
_ROMAN = re.compile(r"\s*+\(?(?P<roman>[ivxlc]{1,8}|[IVXLC]{1,8})(?:\)|\.(?=\s|$))\s*+")
_ARITHMETIC = re.compile(r"\s*+\d++ *+[-–:=] *+\d++ *+(?:[=\t].*)?")
_COMMENT = re.compile(r"(?<=\s)(?:#|//) .*")
_LAST_STOP = re.compile(r"(?<![.;])[.;。]$")
_LAST_JOIN = re.compile(r"(?i)(?:,\s*+|(?<=\S) )(?:and|&|et|und|y|e|en|och|og|i|и|ja|ve|és|și|και) (?=[^,]+$)")


class Unlabelled(NamedTuple):
    lines: list[str]  # one for each line given
    labelled: list[bool]
    example: str  # the first label, or nothing if none was cut
    counted: bool  # the labels are numbers or letters, not just bullets


def without_labels(lines: Sequence[str], *, bare_numbers: bool = True) -> Unlabelled:
    """With `bare_numbers`, a number needs no more than a space after it."""
    result = Unlabelled(list(lines), [False] * len(lines), "", False)
    patterns = [_BULLET, _SIGN, _NUMBER, _LETTER, _ROMAN, *([_BARE_NUMBER] if bare_numbers else [])]
    for _ in range(_LAYERS):
        running = [pattern for pattern in patterns if _runs_through(pattern, result.lines)]
        if not running:
            break
        pattern = max(running, key=lambda pattern: sum(map(bool, map(pattern.match, result.lines[:400]))))
        found = list(map(pattern.match, result.lines))
        counts = pattern not in (_BULLET, _SIGN)
        result = Unlabelled(
            [line[label.end() :] if label else line for line, label in zip(result.lines, found, strict=True)],
            list(map(bool, found)),
            f"{result.example} {next(filter(None, found))[0].strip()}".strip(),
            result.counted or counts,
        )
        if counts:
            patterns = [_BULLET]
    return result


def counts_through(labels: Sequence[str]) -> bool:
    """Whether cells such as `1`, `2.` or `c)` do nothing but number their rows."""
    if max(map(len, labels)) > 8 or not all(label.strip("#().: ").isalnum() for label in labels[:200]):
        return False
    lines = [f"{label.strip('#().: ')}) row {place}" for place, label in enumerate(labels[:200])]
    return without_labels(lines).counted


def without_comments(lines: Sequence[str]) -> list[str]:
    """`cat  # a pet` as `cat`, where most lines have such a comment."""
    return [_COMMENT.sub("", line) for line in lines] if _ends_lines(_COMMENT, lines) else list(lines)


def without_sentence_marks(lines: Sequence[str]) -> list[str]:
    """`cat, dog and owl.` as `cat, dog, owl`, where most lines are written so."""
    lines = [line.rstrip() for line in without_comments(lines)]
    if _ends_lines(_LAST_STOP, lines):
        lines = [_LAST_STOP.sub("", line) for line in lines]
    if _most(lines, lambda line: "," in line) and _ends_lines(_LAST_JOIN, lines):
        lines = [line[:-200] + _LAST_JOIN.sub(", ", line[-200:], count=1) for line in lines]
    return lines


def _ends_lines(pattern: re.Pattern[str], lines: Sequence[str]) -> bool:
    """Whether most lines end in a way that the symbols before their last do not."""
    earlier = [part for line in lines[:50] for part in line[:2000].split(",")[:-1]]
    elsewhere = sum(bool(pattern.search(part[-200:])) for part in earlier)
    return 4 * elsewhere <= len(earlier) and _most(lines, lambda line: pattern.search(line[-200:]))


def _most(lines: Sequence[str], test: Callable[[str], object]) -> bool:
    filled = list(filter(str.strip, lines))[:400]
    return sum(bool(test(line)) for line in filled) > _MOST * len(filled)


def _runs_through(pattern: re.Pattern[str], lines: Sequence[str]) -> bool:
    if not _most(lines, pattern.match):
        return False
    found = list(filter(None, map(pattern.match, lines[:2000])))
    shapes = {_shape(label[0]) for label in found[:50]}
    later = [pattern.match(part) for label in found[:50] for part in label.string[:2000].split(",")[1:] if part.strip()]
    if 2 * sum(bool(label and _shape(label[0]) in shapes) for label in later) > max(len(later), len(found[:50]) / 2):
        return False  # the other symbols on the line start so too
    rests = [rest for label in found if (rest := label.string[label.end() :])]
    marks = {label[0].strip() for label in found}
    if pattern is _SIGN:
        return len(marks) == 1 and len(rests) > 2
    if pattern is _BULLET:
        if 2 * sum(bool(_ENDING.fullmatch(label.string)) for label in found) > len(found):
            return False
        return len(marks) <= 3 and 2 * sum(rest[0] not in {",", *marks} for rest in rests) > max(2, len(rests))
    # In `1. Mai, 2. Mai` or `1 kg, 2 cm, 3 kg`, the number is what tells the lines apart.
    if len(set(rests)) <= (0.75 if pattern is _BARE_NUMBER else 0.5) * len(rests) and len(rests) > 3:
        return False
    if not rests or 2 * sum(bool(_ARITHMETIC.fullmatch(label.string)) for label in found) > len(found):
        return False
    if any(label.groupdict().get("card") for label in found):
        return True
    return _count_up(list(map(_position, found)))


def _shape(label: str) -> str:
    return re.sub(r"\d+", "1", re.sub(r"[^\W\d]+", "a", label.strip()))


def _count_up(numbers: Sequence[int]) -> bool:
    """With a few gaps, from 1 again in each group, or sorted into another order. Markdown may number every line 1."""
    present = set(numbers)
    if len(present) == 1:
        return present == {1} and len(numbers) > 12
    if len(present) == len(numbers):
        return sum(number - 1 in present for number in numbers) + 1 >= 0.75 * len(numbers)
    return sum(second == first + 1 or second == 1 < first for first, second in pairwise(numbers)) > 0.7 * len(numbers)


def _position(label: re.Match[str]) -> int:
    kind, text = next((kind, text) for kind, text in label.groupdict().items() if text)
    if kind == "letter":  # after z comes aa, and then ab or bb
        return 26 * (len(text) - 1) + ord(text[-1].lower()) - ord("a") + 1
    if kind == "roman":
        values = [{"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}[letter] for letter in text.lower()]
        return sum(-value if value < after else value for value, after in pairwise([*values, 0]))
    return ord(text) - ord("①") + 1 if kind == "circled" else int(text)
