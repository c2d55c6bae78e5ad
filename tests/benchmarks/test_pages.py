"""Reading costs time in proportion to size, however broken the input."""

import time
from contextlib import suppress

import pytest

from setgui.errors import UserError
from setgui.set.boards.sources import read_pasted
from tests.daily_site import page

NOISE = 2  # linear work measures either side of ten times; quadratic work, a hundred


def seconds(text, runs=15):
    times = []
    for _ in range(runs):
        start = time.process_time()
        with suppress(UserError):
            read_pasted(text)
        times.append(time.process_time() - start)
    return min(times)


def test_a_page_ten_times_the_size_costs_no_more_than_ten_times_the_time():
    usual, large = seconds(page(filler=290)), seconds(page(filler=3060))
    print(
        f"\n{len(page(filler=290)):,} characters: {usual * 1000:.1f} ms; {large / usual:.1f} times for ten times that"
    )
    assert large <= 10 * usual


@pytest.mark.parametrize("start", ["<html>", "<html><script>initSets(", "2RFO\n"])
@pytest.mark.parametrize(
    "piece",
    ["<a", "<!--", "<script>", '<img src="', "/* ", "initSetCards(1,", "May 1, ", "'\"", " ", "\r", "#1 ", "1\n"],
)
def test_broken_input_stays_linear(start, piece):
    usual, large = (seconds(start + piece * (size // len(piece)) + "x", 3) for size in (1_900, 19_000))
    assert large <= 10 * NOISE * usual + 0.005
