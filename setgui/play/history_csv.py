"""Past games as CSV."""

import csv
import io
import re
from collections.abc import Iterable

from setgui.play.game import Game
from setgui.play.statistics import paces

_KINDS = {"daily": "official", "offline": "unofficial"}
_HEADINGS = "started", "mode", "puzzle", "daily", "day", "seed", "outcome", "seconds", "found", "wrong", "hints"
# Spreadsheets in much of the world split at semicolons, so a formula could also start after one.
_FORMULA = re.compile(r"(^|;)(?=\s*[=+\-@＝＋－＠])")


def history_csv(games: Iterable[Game]) -> bytes:
    """A row for each game. The byte-order mark makes Excel read it as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*_HEADINGS, *(f"median_seconds_{count}_differ" for count in paces(()))])
    for game in games:
        _, name, origin = game.source
        about = game.started, game.mode.name, _inert(name), _KINDS.get(origin.kind), _inert(origin.day), game.seed
        result = game.outcome, round(game.watch.banked, 1), len(game.finds), len(game.misses), game.hints
        writer.writerow([*about, *result, *(pace.median and round(pace.median, 1) for pace in paces([game]).values())])
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _inert(text: str) -> str:
    return _FORMULA.sub(r"\1'", text)
