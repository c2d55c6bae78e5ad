"""`dobble check` on a large deck, against the obvious way to check one."""

import json
import subprocess
import sys
import time
from itertools import combinations

import pytest

from setgui.dobble.reading import parse_deck
from setgui.dobble.recovery import recover
from setgui.dobble.report import report
from tests.decks import lines, shuffled_plane

# Linux starts a new program's own peak afresh, while `getrusage` carries that of the forking process over.
CONSOLE = """
import atexit, sys
from setgui.terminal.main import main
atexit.register(lambda: print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], file=sys.stderr))
sys.exit(main())
"""


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def loop_over_pairs(text):
    cards = [set(line.split(",")) for line in text.splitlines()]
    return sum(len(a & b) != 1 for a, b in combinations(cards, 2))


@pytest.mark.skipif(sys.platform != "linux", reason="reads its memory from /proc")
def test_order_61_is_checked_30_times_faster_than_by_a_loop_over_pairs(tmp_path):
    text = lines(shuffled_plane(61))
    (tmp_path / "deck.txt").write_text(text)
    call = [sys.executable, "-c", CONSOLE, "--json", "-c", "dobble check deck.txt"]
    runs = [timed(lambda: subprocess.run(call, cwd=tmp_path, capture_output=True, check=True)) for _ in range(5)]
    ours, done = min(runs, key=lambda run: run[0])
    baseline, bad_pairs = timed(lambda: loop_over_pairs(text))
    megabytes = int(done.stderr) * 1024 / 1e6
    print(f"{ours:.2f} s against {baseline:.1f} s: {baseline / ours:.0f} times faster, in {megabytes:.0f} MB")
    assert (json.loads(done.stdout)["complete"], bad_pairs) == (True, 0)
    assert baseline / ours >= 30
    assert megabytes < 200


def test_a_box_is_read_checked_and_completed_in_less_time_than_the_console_takes_to_start():
    text = lines(shuffled_plane(7)[2:], ";")
    ours = min(timed(lambda: recover(report(parse_deck(text, "box").deck).check))[0] for _ in range(5))
    start = [sys.executable, "-c", "import setgui.terminal.main"]
    baseline = min(timed(lambda: subprocess.run(start, check=True))[0] for _ in range(5))
    print(f"{ours * 1000:.0f} ms against {baseline * 1000:.0f} ms")
    assert ours < baseline
