"""A usage line such as `deal <n> [seed <s>]`, as a pattern that words are matched against."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from setgui.console.slots import KINDS, Kind
from setgui.errors import UserError
from setgui.wording import did_you_mean, excerpt, listed


class Term(NamedTuple):
    """A keyword, or a slot for the handler's argument number `argument`."""

    text: str
    argument: int | None = None

    @property
    def is_keyword(self) -> bool:
        return not self.text.startswith("<")

    @property
    def repeats(self) -> bool:
        return self.text.endswith("...")

    @property
    def kind(self) -> Kind:
        if self.is_keyword:
            return Kind(lambda word: True, lambda workspace, typed: [self.text])
        name = self.text.removesuffix("...")[1:-1]
        return _choice(name.split("|")) if "|" in name else KINDS[name]

    def admits(self, word: str) -> bool:
        return not self.is_keyword or word.lower() == self.text


Form = tuple[Term, ...]


class Usage:
    """Each slot gives the handler one argument, None when it is left out; so does a lone `[keyword]`, True or None."""

    def __init__(self, text: str) -> None:
        self.arity = 0
        self._parts: list[tuple[bool, Form]] = []
        for optional, required in re.findall(r"\[(.*?)\]|(\S+)", text):
            words = (optional or required).split()
            terms = []
            for word in words:
                is_argument = word.startswith("<") or bool(optional and len(words) == 1)
                terms.append(Term(word, self.arity if is_argument else None))
                self.arity += is_argument
            self._parts.append((bool(optional), tuple(terms)))

    def forms(self) -> Iterator[Form]:
        """Every way to write it, shortest first. Optional parts that start with a keyword may trade places."""
        optional = [place for place, (is_optional, _) in enumerate(self._parts) if is_optional]
        for count in range(len(optional) + 1):
            for chosen in combinations(optional, count):
                movable = [place for place in chosen if self._parts[place][1][0].is_keyword]
                for order in permutations(movable):
                    moved = dict(zip(movable, order, strict=True))
                    kept = [place for place in range(len(self._parts)) if place in chosen or place not in optional]
                    yield tuple(term for place in kept for term in self._parts[moved.get(place, place)][1])

    def match(self, words: Sequence[str]) -> Form | None:
        """The term that each word stands for, going by word count and keyword position alone."""
        return next((terms for form in self.forms() if fits(terms := stretched(form, len(words)), words)), None)

    def arguments(self, terms: Form, words: Sequence[str]) -> list[object]:
        values: dict[int, list[object]] = {}
        for term, word in zip(terms, words, strict=True):
            if term.argument is not None:
                values.setdefault(term.argument, []).append(term.kind.parse(word))
        lists = {term.argument for term in terms if term.repeats}
        return [values[place] if place in lists else values.get(place, [None])[0] for place in range(self.arity)]


def stretched(form: Form, length: int) -> Form:
    """The form with its `<slot>...`, if it has one, repeated to make up `length` terms."""
    return tuple(each for term in form for each in [term] * (max(length - len(form), 0) * term.repeats + 1))


def fits(terms: Form, words: Sequence[str]) -> bool:
    return len(terms) == len(words) and all(map(Term.admits, terms, words))


def _choice(choices: list[str]) -> Kind:
    def parse(word: str) -> str:
        if word.lower() not in choices:
            raise UserError(f"{excerpt(word)} is not one of {listed(choices, 'or')}.{did_you_mean(word, choices)}")
        return word.lower()

    return Kind(parse, lambda workspace, typed: choices)
