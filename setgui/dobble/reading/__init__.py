"""Reading decks as people keep them."""

from dataclasses import dataclass
from pathlib import Path

from setgui.dobble.deck import Deck
from setgui.files.reading import MB, read_text

LITERAL_MARK = "\u200a"


@dataclass(frozen=True)
class Reading:
    deck: Deck
    how: str
    literal: bool
    warnings: tuple[str, ...] = ()


def read_deck(path: Path) -> Reading:
    return parse_deck(read_text(path, 16 * MB, "a deck"), str(path))


def parse_deck(text: str, name: str) -> Reading:
    deck = Deck.of(line.split(",") for line in text.split("\n")).within_limits(name)
    return Reading(deck, "one card per line, split on commas", True)
