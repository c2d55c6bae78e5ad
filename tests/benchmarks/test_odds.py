"""A million deals as a whole process, beside a plain loop over triples."""

import json
import subprocess
import sys
from itertools import combinations
from random import Random

import pytest

from setgui.set.card import DECK
from tests.benchmarks.timing import best

MILLION = 1_000_000
PLAIN_DEALS = 5_000  # the plain loop takes as long for each deal, so it is timed on these and scaled up
CONSOLE = "import sys; from setgui.terminal.main import main; main(sys.argv[1:])"
PEAK = """
import atexit, sys
atexit.register(lambda: print(next(l for l in open("/proc/self/status") if "VmHWM" in l).split()[1], file=sys.stderr))
"""


def run(command, before=""):
    call = [sys.executable, "-c", before + CONSOLE, "--json", "-c", command]
    return subprocess.run(call, check=True, capture_output=True, encoding="utf-8")


def deal_plainly():
    features, random = [card.values for card in DECK], Random(1)
    for _ in range(PLAIN_DEALS):
        triples = combinations(random.sample(features, 12), 3)
        sum(all((a + b + c) % 3 == 0 for a, b, c in zip(*triple)) for triple in triples)  # noqa: B905


def deal_a_million():
    assert sum(json.loads(run(f"odds 12 trials {MILLION} seed 1").stdout)["counts"]) == MILLION


def test_a_million_deals():
    ours, plain = best(deal_a_million, deal_plainly, rounds=5)
    plain *= MILLION / PLAIN_DEALS
    print(f"\na million deals: {ours:.2f} s against {plain:.0f} s, {plain / ours:.0f} times faster")
    assert plain / ours >= 200


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize(("what", "few"), [("12", MILLION), ("game", 10_000)])
def test_memory_does_not_grow_with_the_trials(what, few):
    small, large = (int(run(f"odds {what} trials {trials}", PEAK).stderr) / 1024 for trials in (few, 20 * few))
    print(f"\nodds {what}: {small:.0f} MiB at most for {few:,} trials, {large:.0f} MiB for 20 times as many")
    assert large <= 1.1 * small
