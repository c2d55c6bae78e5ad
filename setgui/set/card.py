"""A card, its four features, and its names in code and in words."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from typing import Final

from setgui.errors import UserError
from setgui.language import any_of, tr, trc, trn
from setgui.wording import excerpt


@dataclass(frozen=True)
class Feature:
    """One of a card's four features. Its values are 0, 1 and 2, in the order of `letters` and `words`.

    `name` and `words` are English in every language. `label` and `value_label` are for users.
    """

    name: str
    letters: str
    words: tuple[str, str, str]

    @property
    def label(self) -> str:
        labels = trc("feature", "number"), trc("feature", "color"), trc("feature", "shading"), trc("feature", "shape")
        return labels[FEATURES.index(self)]

    def value_label(self, value: int, count: int = 1) -> str:
        """The word for a value, in the form that goes with this many symbols."""
        match self.name:
            case "number":
                labels = trc("number", "one"), trc("number", "two"), trc("number", "three")
            case "color":
                labels = trn("green", "green", count), trn("purple", "purple", count), trn("red", "red", count)
            case "shading":
                labels = trn("filled", "filled", count), trn("open", "open", count), trn("striped", "striped", count)
            case _:
                labels = (
                    trn("diamond", "diamonds", count),
                    trn("oval", "ovals", count),
                    trn("squiggle", "squiggles", count),
                )
        return labels[value]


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
        """`two striped green squiggles`, in the user's language."""
        labels = (feature.value_label(value, self.count) for feature, value in zip(FEATURES, self.values, strict=True))
        number, color, shading, shape = labels
        return tr("{number} {shading} {color} {shape}", number=number, shading=shading, color=color, shape=shape)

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
    if not text:
        raise UserError(tr("An empty word is not a card: {why}", why=_why_no_code("")))
    raise UserError(tr("{text} is not a card: {why}", text=excerpt(text, 20), why=_why_no_code(text.upper())))


def _why_no_code(code: str) -> str:
    if len(code) != len(FEATURES):
        return tr("a code has four characters, for number, color, shading and shape, such as 2RFO.")
    feature = next(feature for feature, letter in zip(FEATURES, code, strict=True) if letter not in feature.letters)
    cause = tr("the {feature} is {letters}.", feature=feature.label, letters=any_of(feature.letters))
    if (mended := code.replace("0", "O")) in BY_CODE:
        advice = tr("Did you mean {code} (letter O, not zero)?", code=mended)
    elif code[0] in "LI" and (mended := "1" + code[1:]) in BY_CODE:
        advice = tr("Did you mean {code} (digit 1)?", code=mended)
    else:
        advice = tr("A code gives number, color, shading and shape in that order, such as 2RFO.")
    return f"{cause} {advice}"
