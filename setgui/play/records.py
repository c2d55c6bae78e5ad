"""Past games in brief, quick enough to read by the ten thousand."""

from collections.abc import Iterable
from typing import NamedTuple

from setgui.play.game import Outcome
from setgui.play.players import Player
from setgui.play.position import Labels
from setgui.play.stored import DAMAGE, data_of, outline_from
from setgui.progress import Progress


class Record(NamedTuple):
    text: str  # the whole game, for `stored.from_text`
    started: str
    labels: Labels
    seed: int | None
    players: tuple[Player, ...]
    outcome: Outcome
    seconds: float
    found: int
    wrong: int
    hints: int
    answers_seen: bool

    @property
    def assisted(self) -> bool:
        return bool(self.hints) or self.answers_seen

    @property
    def solo(self) -> bool:
        return len(self.players) == 1

    @property
    def counts_for_records(self) -> bool:
        """Only a game finished alone and without help counts for best and median times."""
        return self.outcome == "finished" and self.solo and not self.assisted and self.found > 0


def record_of(text: str) -> Record | None:
    """The record of a stored game, or None if its text is damaged."""
    try:
        data = data_of(text)
        game = outline_from(data)
        found, wrong = len(data["finds"]), len(data["misses"])
        about = text, game.started, game.position.labels, game.seed, game.players, game.outcome
        return Record(*about, game.watch.banked, found, wrong, game.hints, game.answers_seen)
    except DAMAGE:
        return None


def read_records(texts: Iterable[str], progress: Progress | None = None) -> list[Record]:
    """The records of these stored games, without those that are damaged."""
    records = []
    for text in texts:
        if progress:
            progress.check()
        if record := record_of(text):
            records.append(record)
    return records
