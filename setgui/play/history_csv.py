"""Past games as CSV."""

import csv
import io
import re
from collections.abc import Iterable

from setgui.play.game import AnyGame
from setgui.play.set.habits import paces

_KINDS = {"daily": "official", "offline": "unofficial"}
_HEADINGS = "started", "mode", "puzzle", "daily", "day", "seed", "outcome", "seconds", "found", "wrong", "hints"
_LAST_HEADINGS = "assisted", "players", "scores"
# Spreadsheets in much of the world split at semicolons, so a formula could also start after one.
_FORMULA = re.compile(r"(^|;)(?=\s*[=+\-@＝＋－＠])")


def history_csv(games: Iterable[AnyGame]) -> bytes:
    """A row for each game. The byte-order mark makes Excel read it as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*_HEADINGS, *(f"median_seconds_{count}_differ" for count in paces(())), *_LAST_HEADINGS])
    for game in games:
        labels = game.position.labels
        about = (
            game.started,
            labels.mode,
            _not_a_formula(labels.source),
            _KINDS.get(labels.daily),
            _not_a_formula(labels.day),
        )
        result = game.seed, game.outcome, round(game.watch.banked, 1), len(game.finds), len(game.misses), game.hints
        medians = [None if pace.median is None else round(pace.median, 1) for pace in paces([game]).values()]
        names, scores = ", ".join(player.name for player in game.players), ", ".join(map(str, game.scores))
        writer.writerow(
            [*about, *result, *medians, "yes" if game.assisted else "no", _not_a_formula(names), _not_a_formula(scores)]
        )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _not_a_formula(text: str) -> str:
    return _FORMULA.sub(r"\1'", text)
