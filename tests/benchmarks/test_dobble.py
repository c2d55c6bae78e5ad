"""`dobble check` on a large deck, against the obvious way to check one."""

import json
import subprocess
import sys
from itertools import combinations

import pytest

from setgui.dobble.reading import parse_deck
from setgui.dobble.recovery import recover
from setgui.dobble.report import report
from tests.benchmarks.timing import best, process, ratio, seconds
from tests.decks import lines, shuffled_plane

# Linux starts a new program's own peak afresh, while `getrusage` carries that of the forking process over.
CONSOLE = """
import atexit, sys
from setgui.terminal.main import main
atexit.register(lambda: print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], file=sys.stderr))
sys.exit(main())
"""


def loop_over_pairs(text):
    cards = [set(line.split(",")) for line in text.splitlines()]
    return sum(len(a & b) != 1 for a, b in combinations(cards, 2))


@pytest.mark.skipif(sys.platform != "linux", reason="reads its memory from /proc")
def test_order_61_is_checked_30_times_faster_than_by_a_loop_over_pairs(tmp_path):
    text = lines(shuffled_plane(61))
    (tmp_path / "deck.txt").write_text(text)
    call = [sys.executable, "-c", CONSOLE, "--json", "-c", f'dobble check "{tmp_path / "deck.txt"}"']
    done = subprocess.run(call, capture_output=True, check=True)
    assert json.loads(done.stdout)["complete"]
    (ours,) = best(process(*call), rounds=5)
    megabytes = int(done.stderr) * 1024 / 1e6
    assert ratio(f"Checking, in {megabytes:.0f} MB", ours, seconds(lambda: loop_over_pairs(text))) <= 1 / 30
    assert megabytes < 200


def test_a_box_is_read_checked_and_completed_in_less_time_than_the_console_takes_to_start():
    text = lines(shuffled_plane(7)[2:], ";")
    start = process(sys.executable, "-c", "import setgui.terminal.main")
    ours, baseline = best(lambda: recover(report(parse_deck(text, "box").deck).check), start, rounds=5)
    assert ratio("A box", ours, baseline) < 1
