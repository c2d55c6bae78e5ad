"""The one owner of the game in progress, and of the records of past games.

Nothing of `play/` is imported until there is a game, since every start of the program comes through here.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from setgui.errors import StoreError, UserError
from setgui.workspace.session import Session

if TYPE_CHECKING:
    from setgui.play.game import Game
    from setgui.workspace.puzzles import Puzzle
    from setgui.workspace.store import Store

P = ParamSpec("P")

_HOW_TO_START = "Type start classic for a whole game, or play <puzzle> to find a puzzle's sets."


class Games:
    """Applies moves, stores each at once in the session's store, and tells its listeners. Moves are outside undo.

    A move that cannot be stored fails and changes nothing. When `attended`, as in the window, it stays in memory
    instead: `trouble` says why, and `refresh` tries again. An attended game's clock must be wound every second.
    """

    def __init__(self, session: Session, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.game: Game | None = None
        self.attended = False
        self.trouble = ""
        self.has_unsaved = False
        self.listeners: list[Callable[[bool], None]] = []  # told whether a move was made in this program
        self.session = session
        self._seen: tuple[Store, str] | None = None  # the text that was last read or written, and where
        self._unsaved_records: list[str] = []
        self._damaged = False

    @property
    def in_progress(self) -> Game | None:
        return self.game if self.game and not self.game.over else None

    def start(self, new: Callable[Concatenate[float, P], Game], *args: P.args, **kwargs: P.kwargs) -> Game:
        """Begin a game. One that is in progress is given up."""
        return self._take(lambda now: new(now, *args, **kwargs), displaces=True)

    def start_puzzle(self, puzzle: Puzzle) -> Game:
        from setgui.play.game import Source
        from setgui.play.moves import new_puzzle_game

        return self.start(new_puzzle_game, puzzle.cards, Source(puzzle.id, puzzle.name, puzzle.origin))

    def move(self, move: Callable[Concatenate[Game, float, P], Game], *args: P.args, **kwargs: P.kwargs) -> Game:
        return self._take(lambda now: move(self._current(), now, *args, **kwargs))

    def refresh(self) -> None:
        """Take in what other programs stored, and store what is still unsaved."""
        store = self.session.store
        if store and self.has_unsaved and (game := self.game):
            try:
                with store.transaction():
                    self._catch_up(store)
                    text = self._write(store, game, [])
                self._saved(store, text)
            except StoreError as error:
                self.trouble = str(error)
            self._tell(False)
        elif store:
            self.trouble = ""
            with suppress(StoreError):  # the next move meets the same fault, and reports it
                self._catch_up(store)

    def records(self) -> list[str]:
        """The games that have ended, oldest first, as stored: many take a while to read, which a worker can do."""
        store = self.session.store
        rows = store.execute("SELECT game FROM past_games ORDER BY id") if store else []
        return [text for (text,) in rows] + self._unsaved_records

    def clear_records(self) -> None:
        if store := self.session.store:
            with store.transaction():
                store.execute("DELETE FROM past_games")
                store.execute("DELETE FROM latest_game WHERE over")
        self._unsaved_records = []
        if not self.in_progress:
            self.game, self.has_unsaved, self.trouble = None, False, ""
        self._tell(False)

    def _current(self) -> Game:
        if game := self.in_progress:
            return game
        cause = "The stored game is damaged, and cannot go on." if self._damaged else "No game is in progress."
        raise UserError(f"{cause} {_HOW_TO_START}")

    def _take(self, move: Callable[[float], Game], displaces: bool = False) -> Game:
        # Once storing has failed only `refresh` tries again, or every click would wait for a locked file.
        store = None if self.trouble else self.session.store
        try:
            if store:
                # The move is worked out inside the transaction, so it cannot overwrite another program's move.
                with store.transaction():
                    self._catch_up(store)
                    game, records = self._work_out(move, displaces)
                    text = self._write(store, game, records)
                self._saved(store, text)
        except StoreError as error:
            if not self.attended:
                raise
            store, self.trouble = None, str(error)
        if not store:
            game, records = self._work_out(move, displaces)
            self._unsaved_records += records
            self.has_unsaved = True
        self.game, self._damaged = game, False
        self._tell(True)
        return game

    def _work_out(self, move: Callable[[float], Game], displaces: bool) -> tuple[Game, list[str]]:
        game = move(self.clock())
        game = game._replace(watch=game.watch._replace(leased=self.attended))
        return game, self._record(self.in_progress if displaces else None) + self._record(game if game.over else None)

    def _record(self, game: Game | None) -> list[str]:
        """The record of a game that has ended or is being left, if it deserves one."""
        from setgui.play.moves import resign
        from setgui.play.stored import to_text

        if game is None or not (game.touched or game.outcome == "resigned"):
            return []
        return [to_text(game if game.over else resign(game, self.clock()))]

    def _write(self, store: Store, game: Game, records: list[str]) -> str:
        from setgui.play.stored import to_text

        for record in self._unsaved_records + records:
            store.execute("INSERT INTO past_games (game) VALUES (?)", (record,))
        store.execute("REPLACE INTO latest_game VALUES (1, ?, ?)", (game.over, text := to_text(game)))
        return text

    def _saved(self, store: Store, text: str) -> None:
        self._seen, self._unsaved_records, self.has_unsaved, self.trouble = (store, text), [], False, ""

    def _catch_up(self, store: Store) -> None:
        over, text = next(iter(store.execute("SELECT over, game FROM latest_game")), (True, ""))
        if self._seen == (store, text):
            return
        same_store = self._seen is not None and self._seen[0] is store
        self._seen, theirs = (store, text), None
        if not over or (text and same_store):  # a game that ended before we came is only a record
            from setgui.play.stored import from_text

            theirs = from_text(text)
        if not self.has_unsaved:
            self.game, self._damaged = theirs, not over and theirs is None
            self._tell(False)
        elif theirs and not theirs.over and self.game and theirs.started != self.game.started:
            self._unsaved_records += self._record(theirs)  # the game on screen goes on in its place

    def _tell(self, moved_here: bool) -> None:
        for listener in self.listeners:
            listener(moved_here)
