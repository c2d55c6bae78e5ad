"""Reading costs time in proportion to size, however broken the input."""

from contextlib import suppress

import pytest

from setgui.errors import UserError
from setgui.set.boards.sources import read_pasted
from tests.benchmarks.timing import best, ratio
from tests.daily_site import page

NOISE = 2  # linear work measures either side of ten times; quadratic work, a hundred


def reading(text):
    def call():
        with suppress(UserError):
            read_pasted(text)

    return call


def test_a_page_ten_times_the_size_costs_no_more_than_ten_times_the_time():
    usual, large = best(reading(page(filler=290)), reading(page(filler=3060)), rounds=15)
    assert ratio("A page ten times the size", large, usual) <= 10


@pytest.mark.parametrize("start", ["<html>", "<html><script>initSets(", "2RFO\n"])
@pytest.mark.parametrize(
    "piece",
    ["<a", "<!--", "<script>", '<img src="', "/* ", "initSetCards(1,", "May 1, ", "'\"", " ", "\r", "#1 ", "1\n"],
)
def test_broken_input_stays_linear(start, piece):
    texts = [start + piece * (size // len(piece)) + "x" for size in (1_900, 19_000)]
    usual, large = best(*map(reading, texts), rounds=3)
    assert large <= 10 * NOISE * usual + 0.005
