"""A deck of cards, valid or not."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from setgui.dobble.bits import members
from setgui.errors import UserError
from setgui.files.text import tidy
from setgui.language import later, tr, trn
from setgui.wording import did_you_mean, excerpt

MAX_CARDS = 10_000
MAX_SYMBOLS = 30_000
MAX_PRINTED = 500_000  # symbols on all cards together
MAX_SYMBOL_LENGTH = 500

Card = tuple[str, ...]

_LIMITS = (
    (MAX_CARDS, later("{name} has {count} cards, and a deck may have up to {limit}.")),
    (MAX_PRINTED, later("{name} has {count} symbols on all cards together, and a deck may have up to {limit}.")),
    (MAX_SYMBOLS, later("{name} has {count} different symbols, and a deck may have up to {limit}.")),
    (MAX_SYMBOL_LENGTH, later("{name} has {count} characters in one symbol, and a deck may have up to {limit}.")),
)
_STRAY_CODES = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def tidy_symbol(text: str) -> str:
    """A symbol as decks hold it: trimmed, on one line, without stray codes, and with each accent spelt one way."""
    if not text.isprintable():
        lines = _STRAY_CODES.sub("", tidy(text)).split("\n")
        text = " ".join(filter(None, map(str.strip, lines)))
    text = text.strip()
    if len(text) > 3 * MAX_SYMBOL_LENGTH:  # it will be refused, and a long run of accents is slow to normalise
        return text
    return unicodedata.normalize("NFC", text)


def quoted(symbol: str) -> str:
    return tr("“{text}”", text=excerpt(symbol))


def placeholder(number: int) -> str:
    """Stands for a symbol whose name the deck does not tell."""
    return f"(unknown symbol {number})"


def is_placeholder(symbol: str) -> bool:
    return bool(re.fullmatch(r"\(unknown symbol \d+\)", symbol))


@dataclass(frozen=True)
class Deck:
    """Cards as they were typed, so a symbol may be on one twice. Users number cards from 1; places count from 0."""

    cards: tuple[Card, ...] = ()

    @classmethod
    def of(cls, cards: Iterable[Iterable[str]]) -> "Deck":
        """A deck from raw cells, without the empty cells and the empty cards."""
        symbols = _Tidied()
        tidied = [tuple(map(symbols.__getitem__, card)) for card in cards]
        if "" in symbols.values():
            tidied = [tuple(filter(None, card)) for card in tidied]
        return cls(tuple(filter(None, tidied)))

    def __len__(self) -> int:
        return len(self.cards)

    @cached_property
    def symbols(self) -> frozenset[str]:
        return frozenset[str]().union(*self.cards)

    @cached_property
    def faces(self) -> tuple[Card, ...]:
        """The cards with each symbol once."""
        if sum(map(int.bit_count, self.holders.values())) == sum(map(len, self.cards)):
            return self.cards
        return tuple(tuple(dict.fromkeys(card)) for card in self.cards)

    @cached_property
    def holders(self) -> dict[str, int]:
        """For each symbol, in order of first use, the places of its cards as bits."""
        # Bytes are set in place, where an integer would be copied for each card.
        masks: dict[str, bytearray] = defaultdict(lambda: bytearray(len(self) // 8 + 1))
        for place, card in enumerate(self.cards):
            byte, bit = place // 8, 1 << place % 8
            for mask in map(masks.__getitem__, card):
                mask[byte] |= bit
        return {symbol: int.from_bytes(mask, "little") for symbol, mask in masks.items()}

    @cached_property
    def per_card(self) -> int:
        """How many symbols most cards have."""
        sizes = Counter(map(len, self.faces))
        return max(sizes, key=lambda size: (sizes[size], size), default=0)

    def card(self, number: int) -> Card:
        if not 1 <= number <= len(self):
            raise UserError(
                trn(
                    "There is no card {number}: the deck has {count} card, numbered from 1.",
                    "There is no card {number}: the deck has {count} cards, numbered from 1.",
                    len(self),
                    number=number,
                )
            )
        return self.faces[number - 1]

    def cards_with(self, symbol: str) -> list[int]:
        """The numbers of the cards that show a symbol."""
        mask = self.holders.get(tidy_symbol(symbol))
        if mask is None:
            mend = did_you_mean(symbol, self.holders) or " " + tr("Check its spelling.")
            raise UserError(tr("No card shows {symbol}.", symbol=quoted(symbol)) + mend)
        return [place + 1 for place in members(mask)]

    def cards_with_both(self, first: str, second: str) -> list[int]:
        return sorted(set(self.cards_with(first)) & set(self.cards_with(second)))

    def shared(self, first: int, second: int) -> list[str]:
        """The symbols that are on both cards, given by number."""
        return sorted(set(self.card(first)) & set(self.card(second)))

    def spare_placeholders(self, count: int) -> list[str]:
        """Placeholders that the deck does not use yet."""
        names = map(placeholder, range(1, count + len(self.holders) + 1))
        return [name for name in names if name not in self.holders][:count]

    def within_limits(self, name: str) -> "Deck":
        """This deck, unless it is too large to work on. `name` is what to call it in the refusal."""
        longest = max(map(len, self.symbols), default=0)
        counts = len(self), sum(map(len, self.cards)), len(self.symbols), longest
        for count, (limit, text) in zip(counts, _LIMITS, strict=True):
            if count > limit:
                raise UserError(f"{tr(text, name=name, count=count, limit=limit)} {tr('Check that it is a deck.')}")
        return self


class _Tidied(dict[str, str]):
    """Tidies each spelling once, so that all the cards with a symbol share one string."""

    def __missing__(self, text: str) -> str:
        symbol = self[text] = tidy_symbol(text)
        return symbol
