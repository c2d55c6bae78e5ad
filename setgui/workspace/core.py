"""What every front end works on: the workspace's editor, the games, the clock and new seeds."""

from __future__ import annotations

import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar, cast

from setgui.chance import new_seed
from setgui.errors import UserError
from setgui.set.card import Card
from setgui.workspace import edits
from setgui.workspace.editor import Editor
from setgui.workspace.puzzles import Puzzle

if TYPE_CHECKING:
    from setgui.play.set.hints import Hint, PuzzleHints
    from setgui.workspace.games import Games

T = TypeVar("T")


class Core:
    """`start_qt` must be called, on the main thread, before anything is drawn."""

    def __init__(
        self,
        editor: Editor,
        new_seed: Callable[[], int] = new_seed,
        start_qt: Callable[[], object] = lambda: None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.editor = editor
        self.new_seed = new_seed
        self.start_qt = start_qt
        self.clock = editor.clock = clock
        self.exiting = False
        self.name_in_view: Callable[[], str | None] = lambda: None  # the window's puzzle; the terminal has none
        self._games_listeners: list[Callable[[], object]] = []
        self.hint_listeners: list[Callable[[tuple[Card, ...], Hint], None]] = [lambda cards, _: self.reveal(cards)]
        self._games: Games | None = None
        self._parts: dict[object, object] = {}

    def part(self, kind: Callable[[Core], T]) -> T:
        """This core's one instance of a class from a higher layer, such as `Phones`. It is made on first use."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        return cast(T, self._parts[kind])

    def seed_or_new(self, given: int | None) -> int:
        """The seed that the user gave, which may be 0, or else a new one."""
        return self.new_seed() if given is None else given

    def reveal(self, cards: Collection[Card], among: Iterable[Puzzle] | None = None) -> None:
        """Note that the user is shown sets among these cards, or the third of two. It never fails.

        That marks the game in progress if they give it away, and any puzzle with just these cards. `among` saves
        looking through all puzzles for it.
        """
        with suppress(UserError):
            puzzles = self.editor.workspace.puzzles if among is None else among
            if names := edits.unseen_with(puzzles, cards):
                self.editor.apply_outside_undo(edits.see_answers, names)
            if self.editor.documents.ids("game"):  # else there is no need to load the games
                self.games.see_answers(cards)

    def when_games_load(self, listener: Callable[[], object]) -> None:
        """Call this once `games` is loaded, whoever asks for it."""
        if self._games:
            listener()
        else:
            self._games_listeners.append(listener)

    @property
    def games(self) -> Games:
        if self._games is None:
            from setgui.workspace.games import Games

            self._games = Games(self.editor, self.clock)
            for listener in self._games_listeners:
                listener()
        return self._games

    @cached_property
    def hints(self) -> PuzzleHints:
        from setgui.play.set.hints import PuzzleHints

        hints = PuzzleHints()
        hints.listeners = self.hint_listeners
        return hints
