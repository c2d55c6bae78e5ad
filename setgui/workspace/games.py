"""The one owner of the game in progress, and of the records of past games.

Nothing of `play/` is imported until there is a game, since every start of the program comes through here.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from setgui.errors import StoreError, UserError
from setgui.workspace.editor import Editor
from setgui.workspace.shown_answers import ShownAnswers

if TYPE_CHECKING:
    from setgui.play.game import AnyGame
    from setgui.play.players import Player
    from setgui.play.records import Record
    from setgui.play.review import AnyReview
    from setgui.set.card import Card
    from setgui.workspace.puzzles import Puzzle
    from setgui.workspace.store import Store

P = ParamSpec("P")

_HOW_TO_START = "Type start classic or dobble start tower, or play <puzzle> to find a puzzle's sets."
_PICTURE_OWNER = "game"  # the latest game keeps its pictures, though its deck be edited or removed


class Games:
    """Applies moves, stores each at once in the session's store, and tells its listeners. Moves are outside undo.

    A move that cannot be stored fares as an edit does: see `Editor`. When `attended`, as in the window, a game's clock
    must be renewed every second.
    """

    def __init__(self, editor: Editor, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.game: AnyGame | None = None
        self.attended = False
        self.listeners: list[Callable[[bool], None]] = []  # told whether a move was made in this program
        self.editor = editor
        self._seen: tuple[Store, str] | None = None  # the text that was last read or written, and where
        self._game_is_unsaved = False
        self._unsaved_records: list[str] = []
        self._damaged = False
        self._shown_answers = ShownAnswers(editor)
        editor.parts.append(self)

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved_records or (self._game_is_unsaved and self.game and self.game.touched))

    @property
    def in_progress(self) -> AnyGame | None:
        return self.game if self.game and not self.game.over else None

    def start(self, new: Callable[Concatenate[float, P], AnyGame], *args: P.args, **kwargs: P.kwargs) -> AnyGame:
        """Begin a game. One that is in progress is given up."""
        from setgui.play.set.assistance import played_before, seen_before

        def begin(now: float) -> AnyGame:
            game = new(now, *args, **kwargs)
            if game.seed is None:
                seen = seen_before(self._shown_answers.boards(), game.position)
            else:
                seen = played_before(self._records_with_seed(game.seed), game)
            return game._replace(answers_seen=seen)

        if (old := self.in_progress) and (old.touched or old.assisted):
            self._note_answers(old)
        return self._take(begin, displaces=True)

    def start_puzzle(self, puzzle: Puzzle, players: tuple[Player, ...] = ()) -> AnyGame:
        from setgui.play.moves import new_game
        from setgui.play.players import ALONE
        from setgui.play.set.position import Source, puzzle_position

        source = Source(puzzle.id, puzzle.name, puzzle.origin, puzzle.own_rows, puzzle.columns)
        position = puzzle_position(puzzle.cards, source)
        return self.start(new_game, position, None, players or ALONE)

    def move(
        self, move: Callable[Concatenate[AnyGame, float, P], AnyGame], *args: P.args, **kwargs: P.kwargs
    ) -> AnyGame:
        game = self._take(lambda now: move(self._current(), now, *args, **kwargs))
        if game.over:
            self._note_answers(game)
        return game

    def reveal(self, cards: Collection[Card], *, whole_board: bool = True) -> None:
        """Note that the user is shown sets among these cards, or the third of two. It never fails.

        That marks a game that it gives away as assisted: the one in progress or, for a whole board, a later one of it.
        """
        if whole_board and len(cards) > 2:
            self._shown_answers.add(cards)
        if (game := self.in_progress) and not game.answers_seen:
            from setgui.play.moves import see_answers
            from setgui.play.set.assistance import gives_away

            if gives_away(cards, game.position):
                with suppress(UserError):
                    self.move(see_answers)

    def last_review(self) -> AnyReview:
        """The review of the game that ended last."""
        from setgui.play.records import read_records
        from setgui.play.review import review_of

        texts = self.records()
        game = self.game if self.game and self.game.over else None
        while texts and (game is None or self.read(texts[-1]) == game):
            if recorded := self.read(texts.pop()):
                game = game or recorded
                break
        if game is None:
            raise UserError(f"No game has ended yet. {_HOW_TO_START}")
        return review_of(game, read_records(texts))

    def read(self, text: str) -> AnyGame | None:
        """A stored game with those of its pictures that the workspace still has, or None if it is damaged."""
        from setgui.play.stored import from_text

        return from_text(text, self.editor.store.pictures.get) if self.editor.store else from_text(text)

    def store_unsaved(self) -> None:
        def stored(store: Store) -> tuple[Store, str]:
            self.catch_up(store)
            return store, self._write(store, self.game, [])

        if (self._game_is_unsaved or self._unsaved_records) and (seen := self.editor.try_storing(stored)):
            self._mark_saved(seen)

    def bring_along(self, store: Store) -> None:
        with suppress(StoreError):
            self._unsaved_records = self.records()
        self._game_is_unsaved = self.in_progress is not None

    def records(self, containing: Sequence[str] = ("",)) -> list[str]:
        """The games that have ended, oldest first, as stored: many take a while to read, which a worker can do.

        `containing` leaves out those whose text has none of these words.
        """
        store, wanted = self.editor.store, " OR ".join("instr(game, ?)" for _ in containing)
        rows = store.execute(f"SELECT game FROM past_games WHERE {wanted} ORDER BY id", containing) if store else []
        return [text for (text,) in rows] + [text for text in self._unsaved_records if any(map(text.count, containing))]

    def clear_records(self) -> None:
        if store := self.editor.store:
            with store.transaction():
                store.execute("DELETE FROM past_games")
                store.execute("DELETE FROM latest_game WHERE over")
                if not store.execute("SELECT 1 FROM latest_game"):
                    store.pictures.set_uses({_PICTURE_OWNER: ()})
        self._unsaved_records = []
        if not self.in_progress:
            self.game, self._game_is_unsaved = None, False
        self._tell(False)

    def _records_with_seed(self, seed: int) -> list[Record]:
        """The past games that may have this seed, and the one in progress."""
        from setgui.play.records import read_records
        from setgui.play.stored import seed_text

        texts = self._record(self.in_progress)
        with suppress(StoreError):
            texts += self.records(containing=(seed_text(seed),))
        return read_records(texts)

    def _note_answers(self, game: AnyGame) -> None:
        """Whoever has played a puzzle knows its sets."""
        from setgui.play.set.assistance import puzzle_cards

        if cards := puzzle_cards(game.position):
            self._shown_answers.add(cards)

    def _current(self) -> AnyGame:
        if game := self.in_progress:
            return game
        cause = "The stored game is damaged, and cannot go on." if self._damaged else "No game is in progress."
        raise UserError(f"{cause} {_HOW_TO_START}")

    def _take(self, move: Callable[[float], AnyGame], displaces: bool = False) -> AnyGame:
        def stored(store: Store) -> tuple[AnyGame, tuple[Store, str]]:
            # The move is worked out inside the transaction, so it cannot overwrite another program's move.
            self.catch_up(store)
            game, records = self._work_out(move, displaces)
            return game, (store, self._write(store, game, records))

        if result := self.editor.try_storing(stored):
            game, seen = result
            self._mark_saved(seen)
        else:
            game, records = self._work_out(move, displaces)
            self._unsaved_records += records
            self._game_is_unsaved = True
        self.game, self._damaged = game, False
        self._tell(True)
        return game

    def _work_out(self, move: Callable[[float], AnyGame], displaces: bool) -> tuple[AnyGame, list[str]]:
        game = move(self.clock())
        game = game._replace(watch=game.watch._replace(leased=self.attended))
        return game, self._record(self.in_progress if displaces else None) + self._record(game if game.over else None)

    def _record(self, game: AnyGame | None) -> list[str]:
        """The record of a game that has ended or is being left, if it deserves one."""
        from setgui.play.moves import resign
        from setgui.play.stored import to_text

        if game is None or not (game.touched or game.outcome == "resigned"):
            return []
        return [to_text(game if game.over else resign(game, self.clock()))]

    def _write(self, store: Store, game: AnyGame | None, records: list[str]) -> str:
        from setgui.play.stored import to_text

        # Records that were brought along may be here already, if this file is a backup of the one that was left.
        present = {text for (text,) in store.execute("SELECT game FROM past_games")} if self._unsaved_records else set()
        for record in [unsaved for unsaved in self._unsaved_records if unsaved not in present] + records:
            store.execute("INSERT INTO past_games (game) VALUES (?)", (record,))
        if game is None:
            return ""
        store.pictures.set_uses({_PICTURE_OWNER: game.position.pictures})
        store.execute("REPLACE INTO latest_game VALUES (1, ?, ?)", (game.over, text := to_text(game)))
        return text

    def _mark_saved(self, seen: tuple[Store, str]) -> None:
        self._seen, self._unsaved_records, self._game_is_unsaved = seen, [], False

    def catch_up(self, store: Store) -> None:
        over, text = next(iter(store.execute("SELECT over, game FROM latest_game")), (True, ""))
        if self._seen == (store, text):
            return
        same_store = self._seen is not None and self._seen[0] is store
        self._seen, theirs = (store, text), None
        if not over or (text and same_store):  # a game that ended before we came is only a record
            theirs = self.read(text)
        if not self._game_is_unsaved:
            self.game, self._damaged = theirs, not over and theirs is None
            self._tell(False)
        elif theirs and not theirs.over and self.game and theirs.started != self.game.started:
            self._unsaved_records += self._record(theirs)  # the game on screen goes on in its place

    def _tell(self, moved_here: bool) -> None:
        for listener in self.listeners:
            listener(moved_here)
