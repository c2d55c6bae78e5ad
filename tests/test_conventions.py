"""Rules of docs/development/architecture.md that hold for the whole source."""

import re
from pathlib import Path

import pytest

import setgui

ROOT = Path(setgui.__file__).parent


@pytest.mark.parametrize(
    ("pattern", "allowed"),
    [
        (
            r"time\.time\b|\.(now|utcnow|today)\(\w*\)|currentDate",
            {"workspace/core.py", "workspace/editor.py", "files/part_files.py"},
        ),
        (
            r"import (random|secrets)|from (random|secrets) |default_rng\(\)|import .*\bnew_seed",
            {"chance.py", "workspace/core.py", "phones/server.py"},  # no seed may give a phone's secret
        ),
    ],
    ids=["the clock is passed in", "randomness is passed in"],
)
def test_only_these_files_may(pattern, allowed):
    files = {
        path.relative_to(ROOT).as_posix() for path in ROOT.rglob("*.py") if re.search(pattern, path.read_text("utf-8"))
    }
    assert files <= allowed
