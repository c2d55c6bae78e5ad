"""The puzzles and decks that were removed or replaced, which are kept for thirty days."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from setgui.workspace.documents import DocumentKey, DocumentKind, Documents
from setgui.workspace.named import Change, Item, T
from setgui.workspace.workspace import Step

DAYS_KEPT = 30

ItemKind = Literal["puzzle", "deck"]
DOCUMENT_KINDS: dict[ItemKind, DocumentKind] = {"puzzle": "removed puzzle", "deck": "removed deck"}

_DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Removal:
    """What a list of them shows."""

    kind: ItemKind
    name: str
    at: float  # seconds since 1970
    replaced: bool


@dataclass(frozen=True)
class Removed(Removal, Generic[T]):
    item: T


class RecentlyRemoved:
    """`follow` and `erase_all` must be called within `Documents.changing`."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._kept: dict[tuple[ItemKind, str], list[tuple[int, Item]]] = {}  # by this program, which can undo them
        self._next_expiry = 0.0

    def all(self, now: float) -> dict[DocumentKey, Removal]:
        """Newest first."""
        recent = [(key, removal) for key, removal in self._stored().items() if not _has_expired(removal, now)]
        return dict(sorted(recent, key=lambda pair: (pair[1].at, pair[0][1]), reverse=True))

    def follow(self, step: Step, now: float) -> None:
        """Keep what the step removes or replaces, and let go of what it brings back or has had its time."""
        self._follow("puzzle", step.puzzles, step.replaces, now)
        self._follow("deck", step.decks, step.replaces, now)
        if now >= self._next_expiry and self._documents.is_locked:
            self._next_expiry = now + _DAY
            for key in self._expired(now):
                self._documents.put(*key, None)

    def expire(self, now: float) -> None:
        """Erase what has had its time, without waiting for the next edit."""
        if self._expired(now):
            with self._documents.changing():
                for key in self._expired(now):
                    self._documents.put(*key, None)

    def erase_all(self) -> list[dict[str, Any]]:
        """Gives what was erased, as the plain values of its JSON."""
        erased = []
        for kind in DOCUMENT_KINDS.values():
            for number, removed in self._documents.read(kind, dict[str, Any]).items():
                self._documents.put(kind, number, None)
                erased.append(removed)
        self._kept.clear()
        return erased

    def _expired(self, now: float) -> list[DocumentKey]:
        return [key for key, removal in self._stored().items() if _has_expired(removal, now)]

    def _stored(self) -> dict[DocumentKey, Removal]:
        return {
            (kind, number): removal
            for kind in DOCUMENT_KINDS.values()
            for number, removal in self._documents.read_later(kind, Removal)
        }

    def _follow(self, kind: ItemKind, changes: Sequence[Change[T]], replaces: bool, now: float) -> None:
        for change in changes:
            before, after = change.before, change.after
            if before == after or (before and after and not replaces):
                continue
            if after and (kept := self._kept.get((kind, after.name))) and kept[-1][1] == after:
                self._documents.put(DOCUMENT_KINDS[kind], kept.pop()[0], None)
            if before:
                removed = Removed(kind, before.name, now, after is not None, before)
                number = self._documents.add(DOCUMENT_KINDS[kind], removed, now)
                self._kept.setdefault((kind, before.name), []).append((number, before))


def _has_expired(removal: Removal, now: float) -> bool:
    return now - removal.at > DAYS_KEPT * _DAY
