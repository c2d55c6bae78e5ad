"""A usage line such as `deal <n> [seed <s>]`, as a pattern that words are matched against."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import combinations, permutations

from setgui.console.options import Option, one_of, parse_options
from setgui.console.slots import SLOT_TYPES, SlotType

OPTIONS = "<option>..."


@dataclass(frozen=True)
class Term:
    """A keyword or a slot. `argument` is the place of its handler argument, which tells two alike slots apart."""

    text: str
    argument: int | None = None

    @property
    def is_keyword(self) -> bool:
        return not self.text.startswith("<")

    @property
    def repeats(self) -> bool:
        return self.text.endswith("...")

    @property
    def name(self) -> str:
        return self.text.removesuffix("...").strip("<>")

    @property
    def slot_type(self) -> SlotType:
        if self.is_keyword:
            return SlotType(lambda word: True, lambda workspace, typed: [self.text])
        if "|" in self.name:
            choices = self.name.split("|")
            return SlotType(partial(one_of, choices), lambda workspace, typed: choices)
        return SLOT_TYPES[self.name]

    def admits(self, word: str) -> bool:
        return not self.is_keyword or word.lower() == self.text


Form = tuple[Term, ...]


class Usage:
    """Each slot gives the handler one argument, None when it is left out; so does a lone `[keyword]`, True or None.

    A `<slot>...` gives a list, and `<option>...` gives `Options`, which is empty when it is left out.
    """

    def __init__(self, text: str, options: Sequence[Option] = ()) -> None:
        self.options = options
        self._arguments: list[Term] = []
        self._parts: list[tuple[bool, Form]] = []
        for optional, required in re.findall(r"\[(.*?)\]|(\S+)", text):
            words = (optional or required).split()
            terms = []
            for word in words:
                if word.startswith("<") or (optional and len(words) == 1):
                    terms.append(Term(word, len(self._arguments)))
                    self._arguments.append(terms[-1])
                else:
                    terms.append(Term(word))
            self._parts.append((bool(optional), tuple(terms)))

    @property
    def keywords(self) -> set[str]:
        return {term.text for _, terms in self._parts for term in terms if term.is_keyword}

    @cached_property
    def forms(self) -> list[Form]:
        """Every way to write it, shortest first. Optional parts that start with a keyword may trade places."""
        forms = []
        optional = [place for place, (is_optional, _) in enumerate(self._parts) if is_optional]
        for count in range(len(optional) + 1):
            for chosen in combinations(optional, count):
                movable = [place for place in chosen if self._parts[place][1][0].is_keyword]
                for order in permutations(movable):
                    moved = dict(zip(movable, order, strict=True))
                    kept = [place for place in range(len(self._parts)) if place in chosen or place not in optional]
                    forms.append(tuple(term for place in kept for term in self._parts[moved.get(place, place)][1]))
        return forms

    def match(self, words: Sequence[str]) -> Form | None:
        """The term that each word stands for, going by word count and keyword position alone.

        Of several forms that fit, the one with the most keywords wins, so that a list ends where a keyword starts.
        """
        fitting = [terms for form in self.forms if (terms := _follow(form, words).get(len(form)))]
        return max(fitting, key=lambda terms: sum(term.is_keyword for term in terms), default=None)

    def next_terms(self, words: Sequence[str]) -> Iterator[Term]:
        """What could follow these first words."""
        for form in self.forms:
            for used in _follow(form, words):
                if used and form[used - 1].repeats:
                    yield form[used - 1]
                if used < len(form):
                    yield form[used]

    def arguments(self, terms: Form, words: Sequence[str]) -> list[object]:
        return [
            self._parse(slot, [word for term, word in zip(terms, words, strict=True) if term == slot])
            for slot in self._arguments
        ]

    def _parse(self, slot: Term, words: list[str]) -> object:
        if slot.text == OPTIONS:
            return parse_options(self.options, words)
        if not words:
            return None
        values = [slot.slot_type.parse(word) for word in words]
        return values if slot.repeats else values[0]


def _follow(form: Form, words: Sequence[str]) -> dict[int, Form]:
    """How far into the form the words can reach: for each number of its terms used, the term of each word."""
    reached: dict[int, Form] = {0: ()}
    for word in words:
        before, reached = reached, {}
        for used, terms in before.items():
            if used < len(form) and form[used].admits(word):
                reached.setdefault(used + 1, (*terms, form[used]))
            if used and form[used - 1].repeats:
                reached.setdefault(used, (*terms, form[used - 1]))
        if not reached:
            break
    return reached
