"""Small helpers for messages: a first capital, users' text cut short, and the nearest known word."""

from collections.abc import Iterable
from difflib import get_close_matches

from setgui.language import tr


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
