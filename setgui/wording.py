"""Small pieces of English that messages share."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

from setgui.language import tr


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 card`, `1,080 sets`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and", most: int | None = None) -> str:
    """`a, b and c`; past `most` items, `a, b and 5 more`."""
    words = [str(item) for item in items]
    if most is not None and len(words) > most:
        words[most:] = [f"{len(words) - most:,} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def listed_as(noun: str, items: Collection[object], most: int | None = None) -> str:
    """`card 3`, `cards 3 and 5`."""
    return f"{noun if len(items) == 1 else noun + 's'} {listed(items, most=most)}"


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def excerpt(text: str, most: int = 60) -> str:
    """Users' text, cut short and without control characters, to cite in a message."""
    shown = "".join(letter if letter.isprintable() else " " if letter.isspace() else "�" for letter in text[:most])
    return f"{shown}…" if len(text) > most else shown


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append that suggests the nearest known word, or nothing when none is near."""
    by_folded = {candidate.casefold(): candidate for candidate in known}
    near = get_close_matches(word[:200].casefold(), by_folded, n=1)
    return " " + tr("Did you mean {word}?", word=by_folded[near[0]]) if near else ""
