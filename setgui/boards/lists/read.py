"""Reading a card list."""

import re

from setgui.cards.card import BY_CODE, Card, parse_card
from setgui.errors import UserError


def read_list(text: str, source: str) -> tuple[tuple[Card, ...], tuple[str, ...]]:
    cards = tuple(map(parse_card, re.sub("#.*", "", text).split()))
    if len(set(cards)) < len(cards) or (not cards and text.strip() != "# no cards"):
        raise UserError(f"{source} holds no cards, or repeats one.")
    return cards, ()


def holds_cards(text: str) -> bool:
    return any(word in BY_CODE for word in text.upper().split())
