"""A race for a class: everyone plays their own copy of one game of Set, each against their own clock."""

import csv
import io
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from setgui.files.writing import write_bytes
from setgui.language import tr
from setgui.play import moves
from setgui.play.game import AnyGame
from setgui.play.host import Host
from setgui.play.players import Player
from setgui.play.set.position import SetPosition
from setgui.play.statistics import not_a_formula


@dataclass(frozen=True)
class RaceStanding:
    player: str
    found: int
    wrong: int
    seconds: float
    over: bool
    finished: bool  # and not stopped before the end
    share: float  # of the game that is done


class Race:
    """`seed` is the one that dealt the position, if any did. Tables are numbered from `first_table`."""

    def __init__(self, position: SetPosition, seed: int | None, clock: Callable[[], float], first_table: int) -> None:
        self.position, self.seed = position, seed
        self.running = True
        self._clock, self._first_table = clock, first_table
        self._hosts: dict[str, Host] = {}  # by name, without case
        self._removed: set[str] = set()
        self._saved_finds = 0

    @property
    def title(self) -> str:
        return self.position.labels.source or tr(self.position.mode.title)

    @property
    def hosts(self) -> list[Host]:
        return [host for name, host in self._hosts.items() if name not in self._removed]

    def host_of(self, name: str) -> Host | None:
        return self._hosts.get(name.casefold())

    def enter(self, name: str) -> None:
        """A latecomer's clock starts now. Whoever was in the race before goes on."""
        self._removed.discard(name.casefold())
        if self.running and not self.host_of(name):
            game = moves.new_game(self._clock(), self.position, self.seed, (Player(name),))
            host = self._hosts[name.casefold()] = Host(self._clock, game)
            host.own_screen, host.table = {0}, self._first_table

    def remove(self, name: str) -> None:
        self._removed.add(name.casefold())

    def stop(self) -> None:
        self.running = False
        for host in self._hosts.values():
            if host.in_progress:
                host.move(moves.resign)

    def progress(self) -> list[RaceStanding]:
        """In the order of entering."""
        return [self._standing(host.game) for host in self.hosts if host.game]

    def standings(self) -> list[RaceStanding]:
        """Those who have finished come first, by their times; then the rest, by what they have found."""
        return sorted(self.progress(), key=lambda each: (0, each.seconds) if each.finished else (1, -each.found))

    @property
    def has_unsaved_results(self) -> bool:
        return self._finds() > self._saved_finds

    def save_results(self, path: Path) -> None:
        """As CSV. The byte-order mark makes Excel read it as UTF-8."""
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(["player", "found", "wrong", "seconds", "finished", "mode", "puzzle", "seed"])
        about = self.position.mode.name, not_a_formula(self.position.labels.source), self.seed
        for each in self.standings():
            finished = "yes" if each.finished else "no"
            writer.writerow([not_a_formula(each.player), each.found, each.wrong, each.seconds, finished, *about])
        write_bytes(path, text.getvalue().encode("utf-8-sig", errors="replace"))
        self._saved_finds = self._finds()

    def _finds(self) -> int:
        return sum(len(host.game.finds) for host in self._hosts.values() if host.game)

    def _standing(self, game: AnyGame) -> RaceStanding:
        found, finished = len(game.finds), game.outcome == "finished"
        first, now = self.position, game.position
        if first.deck:
            share = 1 - (len(now.deck) + len(now.table)) / (len(first.deck) + len(first.table))
        else:
            share = found / max(1, found + len(now.claims))
        seconds = round(game.watch.seconds(self._clock()), 1)
        name = game.players[0].name
        return RaceStanding(name, found, len(game.misses), seconds, game.over, finished, 1 if finished else share)
