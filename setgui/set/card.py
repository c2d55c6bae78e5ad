"""A card, its four features, and its names in code and in words."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from typing import Final

from setgui.errors import UserError
from setgui.wording import excerpt, listed


@dataclass(frozen=True)
class Feature:
    """One of a card's four features. Its values are 0, 1 and 2, in the order of `letters` and `words`."""

    name: str
    letters: str
    words: tuple[str, str, str]


NUMBER = Feature("number", "123", ("one", "two", "three"))
COLOR = Feature("color", "GPR", ("green", "purple", "red"))
SHADING = Feature("shading", "FOS", ("filled", "open", "striped"))
SHAPE = Feature("shape", "DOS", ("diamond", "oval", "squiggle"))
FEATURES = (NUMBER, COLOR, SHADING, SHAPE)

_VALUES = tuple(product(range(3), repeat=4))
_CODES = tuple("".join(letters) for letters in product(*(feature.letters for feature in FEATURES)))


class Card:
    """One of the 81 cards. `index` holds the four feature values as digits in base three.

    It is no dataclass, because msgspec would store one as an object, and a card is stored as its code.
    """

    __slots__ = ("index",)

    def __init__(self, index: int) -> None:
        self.index: Final = index

    @staticmethod
    def of(number: int, color: int, shading: int, shape: int) -> Card:
        """The card with these feature values, each 0, 1 or 2."""
        return DECK[27 * number + 9 * color + 3 * shading + shape]

    @property
    def values(self) -> tuple[int, ...]:
        """The value of each of `FEATURES`."""
        return _VALUES[self.index]

    def word(self, feature: Feature) -> str:
        return feature.words[self.values[FEATURES.index(feature)]]

    @property
    def count(self) -> int:
        """How many symbols the card shows."""
        return self.values[0] + 1

    @property
    def code(self) -> str:
        return _CODES[self.index]

    @property
    def words(self) -> str:
        """`two striped green squiggles`."""
        words = " ".join(map(self.word, (NUMBER, SHADING, COLOR, SHAPE)))
        return f"{words}s" if self.count > 1 else words

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self.index == other.index

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index

    def __hash__(self) -> int:
        return self.index

    def __repr__(self) -> str:
        return self.code


DECK = tuple(map(Card, range(81)))
BY_CODE = dict(zip(_CODES, DECK, strict=True))


def parse_card(text: str) -> Card:
    """The card with this code, in any letter case."""
    if card := BY_CODE.get(text.upper()):
        return card
    raise UserError(f"{excerpt(text, 20) or 'An empty word'} is not a card: {_why_no_code(text.upper())}")


def _why_no_code(code: str) -> str:
    if len(code) != len(FEATURES):
        return "a code has four characters, for number, color, shading and shape, such as 2RFO."
    feature = next(feature for feature, letter in zip(FEATURES, code, strict=True) if letter not in feature.letters)
    cause = f"the {feature.name} is {listed(feature.letters, 'or')}."
    if (mended := code.replace("0", "O")) in BY_CODE:
        return f"{cause} Did you mean {mended} (letter O, not zero)?"
    if code[0] in "LI" and (mended := "1" + code[1:]) in BY_CODE:
        return f"{cause} Did you mean {mended} (digit 1)?"
    return f"{cause} A code gives number, color, shading and shape in that order, such as 2RFO."
