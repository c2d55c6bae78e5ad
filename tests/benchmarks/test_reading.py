"""Awkward text within the limits, against an ordinary deck of the same size in a form that has to be guessed."""

from contextlib import suppress

import pytest

from setgui.dobble.making.lists import parse_list
from setgui.dobble.reading import parse_deck
from setgui.errors import UserError
from setgui.set.boards.lists.read import read_list
from tests.benchmarks.timing import best, ratio
from tests.decks import lines, shuffled_plane

AWKWARD = {
    "accents": "a" + "\u0301\u0316" * 100_000,
    "dashes": "-" * 1_700_000,
    "lines of dashes": ("-" * 199 + "\n") * 8_500,
    "spaced dashes": ("- " * 200 + "\n") * 4_200,
    "open brackets": "a=[#" * 400_000,
}


def reading(read, text):
    def call():
        with suppress(UserError):
            read(text, "text")

    return call


@pytest.fixture(scope="module")
def baseline():
    return best(reading(parse_deck, lines(shuffled_plane(61), ";")), rounds=2)[0]


@pytest.mark.parametrize("read", [parse_deck, parse_list, read_list])
@pytest.mark.parametrize("kind", AWKWARD)
def test_awkward_text_takes_at_most_three_times_as_long_as_a_deck(baseline, read, kind):
    (ours,) = best(reading(read, AWKWARD[kind]), rounds=2)
    assert ratio(kind, ours, baseline) <= 3
