"""The boards whose answers the user has been shown, kept so that a later game of one counts as assisted."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from setgui.errors import StoreError
from setgui.set.card import BY_CODE, Card
from setgui.workspace.editor import Editor

if TYPE_CHECKING:
    from setgui.workspace.store import Store

_MOST_BOARDS = 1000  # the latest


class ShownAnswers:
    """Keeps those boards in the workspace file. One that cannot be stored is kept in memory, without a warning."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._remembered: set[str] = set()

    def add(self, cards: Iterable[Card]) -> None:
        codes = " ".join(sorted(card.code for card in cards))
        if codes in self._remembered:
            return
        self._remembered.add(codes)
        if (store := self._editor.store) and not self._editor.trouble:
            with suppress(StoreError), store.transaction():
                _write(store, codes)

    def boards(self) -> list[list[Card]]:
        texts = set(self._remembered)
        if store := self._editor.store:
            with suppress(StoreError):
                texts.update(str(text) for (text,) in store.execute("SELECT cards FROM shown_answers"))
        return [[BY_CODE[code] for code in text.split() if code in BY_CODE] for text in texts]


def _write(store: Store, codes: str) -> None:
    store.execute("REPLACE INTO shown_answers (cards) VALUES (?)", (codes,))
    store.execute("DELETE FROM shown_answers WHERE id <= (SELECT max(id) FROM shown_answers) - ?", (_MOST_BOARDS,))
