"""The one owner of the game in progress, and of the records of past games.

Nothing of `play/` is imported until there is a game, since every start of the program comes through here.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec

from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture
from setgui.workspace import edits
from setgui.workspace.editor import Editor

if TYPE_CHECKING:
    from setgui.play.game import AnyGame
    from setgui.play.players import Player
    from setgui.play.records import Record
    from setgui.play.review import AnyReview
    from setgui.set.card import Card
    from setgui.workspace.puzzles import Puzzle

P = ParamSpec("P")

_HOW_TO_START = "Type start classic or dobble start tower, or play <puzzle> to find a puzzle's sets."


@dataclass(frozen=True)
class _Stored:
    text: str
    over: bool
    pictures: tuple[StoredPicture, ...] = ()


class Games:
    """Applies moves, stores each at once by the policy of `Documents`, and tells its listeners. Moves are outside undo.

    When `attended`, as in the window, a game's clock must be renewed every second.
    """

    def __init__(self, editor: Editor, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.game: AnyGame | None = None
        self.attended = False
        self.listeners: list[Callable[[bool], None]] = []  # told whether a move was made in this program
        self.editor = editor
        self._documents = editor.documents
        self._damaged = False
        if editor.store:
            self._reload()
            self.game = self.in_progress  # a game that ended before we came is only a record
        self._documents.watch(["game", "record"], self._reload)

    @property
    def in_progress(self) -> AnyGame | None:
        return self.game if self.game and not self.game.over else None

    def start(self, new: Callable[Concatenate[float, P], AnyGame], *args: P.args, **kwargs: P.kwargs) -> AnyGame:
        """Begin a game. One that is in progress is given up."""
        from setgui.play.set.assistance import played_before, seen_before

        def begin(now: float) -> AnyGame:
            game = new(now, *args, **kwargs)
            if game.seed is None:
                seen = seen_before(
                    [each.cards for each in self.editor.workspace.puzzles if each.answers_seen], game.position
                )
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
            self._mark_seen(cards)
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

        return from_text(text, self.editor.store.picture) if self.editor.store else from_text(text)

    def records(self, containing: Collection[str] = ("",)) -> list[str]:
        """The games that have ended, oldest first, as stored: many take a while to read, which a worker can do."""
        records = self._documents.read("record", _Stored).values()
        return [record.text for record in records if any(word in record.text for word in containing)]

    def clear_records(self) -> None:
        with self._documents.changing():
            for number in self._documents.read("record", dict[str, Any]):
                self._documents.put("record", number, None)
            self.forget_ended()

    def forget_ended(self) -> None:
        """Drop the latest game if it has ended, and so the pictures that it keeps. Its record stays."""
        if not self.in_progress:
            self._documents.put("game", 1, None)
            self.game = None
        self._tell(False)

    def _mark_seen(self, cards: Collection[Card]) -> None:
        with suppress(UserError):
            self.editor.apply_outside_undo(edits.see_answers, cards)

    def _records_with_seed(self, seed: int) -> list[Record]:
        """The past games that may have this seed, and the one in progress."""
        from setgui.play.records import read_records
        from setgui.play.stored import seed_text

        texts = self._record(self.in_progress) + [text for text in self.records() if seed_text(seed) in text]
        return read_records(texts)

    def _note_answers(self, game: AnyGame) -> None:
        """Whoever has played a puzzle knows its sets."""
        from setgui.play.set.assistance import puzzle_cards

        if cards := puzzle_cards(game.position):
            self._mark_seen(cards)

    def _current(self) -> AnyGame:
        if game := self.in_progress:
            return game
        cause = "The stored game is damaged, and cannot go on." if self._damaged else "No game is in progress."
        raise UserError(f"{cause} {_HOW_TO_START}")

    def _take(self, move: Callable[[float], AnyGame], displaces: bool = False) -> AnyGame:
        from setgui.play.stored import to_text

        with self._documents.changing():
            game, records = self._work_out(move, displaces)
            for record in records:
                self._documents.add("record", _Stored(record, True), self.clock())
            self._documents.put("game", 1, _Stored(to_text(game), game.over, tuple(game.position.pictures)))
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

    def _reload(self) -> None:
        stored = self._documents.read("game", _Stored).get(1)
        self.game = self.read(stored.text) if stored else None
        self._damaged = bool(stored and not stored.over and self.game is None)
        self._tell(False)

    def _tell(self, moved_here: bool) -> None:
        for listener in self.listeners:
            listener(moved_here)
