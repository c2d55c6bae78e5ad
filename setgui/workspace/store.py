"""A workspace file: SQLite, a row for each puzzle, safe to share between programs."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from setgui.errors import StoreError, UserError
from setgui.files.reading import read_start
from setgui.set.boards.board import Origin
from setgui.set.card import BY_CODE
from setgui.workspace.puzzles import Change, Puzzle, Workspace
from setgui.workspace.schema import APPLICATION_ID, MIGRATIONS, VERSION

_UNTOUCHED = "It was left as it is."


class Store:
    """Opens or creates the file. One that is damaged, foreign or too new is refused before anything is written.

    `patience` is how many seconds to wait for another program's write.
    """

    def __init__(self, path: Path, patience: float = 20) -> None:
        self.path = path.absolute()
        self._seen = None
        self._check_header()
        with self._explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self._address(), uri=True, timeout=patience, isolation_level=None)
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    def execute(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        with self._explained():
            return self._db.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Holds the write lock from the start, so that what is read inside is still true at the commit."""
        self.execute("BEGIN IMMEDIATE")
        try:
            yield
            self.execute("COMMIT")
        finally:
            if self._db.in_transaction:
                self.execute("ROLLBACK")

    def changed_outside(self) -> bool:
        """Whether another program has written since the last `read`."""
        return bool(self._pragma("data_version") != self._seen)

    def read(self) -> Workspace:
        seen = self._pragma("data_version")
        self._check_version(self._pragma("user_version"))
        rows = self.execute("SELECT id, name, cards, origin_kind, origin_detail, origin_day FROM puzzles")
        workspace = Workspace(map(self._puzzle, rows))
        self._seen = seen
        return workspace

    def write(self, changes: Sequence[Change]) -> None:
        for old, _ in changes:
            if old:
                self.execute("DELETE FROM puzzles WHERE id = ?", (old.id,))
        for _, new in changes:
            if new:
                codes = " ".join(card.code for card in new.cards)
                # A file's name can hold bytes that are not text.
                origin = [text.encode(errors="replace").decode() for text in new.origin]
                self.execute("INSERT INTO puzzles VALUES (?, ?, ?, ?, ?, ?)", (new.id, new.name, codes, *origin))

    def _puzzle(self, row: Sequence[Any]) -> Puzzle:
        number, name, codes, *origin = row
        if all(isinstance(text, str) for text in row[1:]):
            cards = tuple(BY_CODE[code] for code in codes.split() if code in BY_CODE)
            if len(set(cards)) == len(codes.split()):
                return Puzzle(number, name, cards, Origin(*origin))
        raise self._damaged(f"puzzle {number} cannot be read")

    def _check_header(self) -> None:
        """Judge the file by its bytes: SQLite may write to a file merely by opening it."""
        if not os.path.lexists(self.path):
            return
        try:
            header = read_start(self.path, 100, "a workspace")
        except UserError as error:
            raise StoreError(str(error)) from error
        if header and not (header.startswith(b"SQLite format 3\0") and int.from_bytes(header[68:72]) == APPLICATION_ID):
            raise StoreError(f"{self.path} is not a setgui workspace. {_UNTOUCHED} Use another file.")
        self._check_version(int.from_bytes(header[60:64]))

    def _check_version(self, version: int) -> None:
        if version > VERSION:
            raise StoreError(
                f"{self.path} comes from a newer setgui (format {version}; this one reads up to {VERSION}). "
                f"{_UNTOUCHED} Update setgui, or use another file."
            )

    def _address(self) -> str:
        # Even reading needs a side file, unless SQLite is told that the file cannot change.
        frozen = self.path.exists() and not os.access(self.path.parent, os.W_OK)
        return self.path.as_uri() + "?immutable=1" * (frozen and not Path(f"{self.path}-wal").exists())

    def _prepare(self) -> None:
        if (verdict := self._pragma("quick_check")) != "ok":
            raise self._damaged(verdict.splitlines()[-1])
        if self._pragma("user_version") < VERSION:
            with self.transaction():
                version = self._pragma("user_version")  # another program may have been quicker
                self._check_version(version)
                for migration in MIGRATIONS[version:]:
                    for statement in migration:
                        self.execute(statement)
                self.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                self.execute(f"PRAGMA user_version = {VERSION}")
        # With a write-ahead log a commit survives a crash of the app without waiting for the disk. Where that mode
        # cannot be had just now, the default one is slower and as safe.
        with suppress(StoreError):
            if self._pragma("journal_mode = WAL") == "wal":
                self.execute("PRAGMA synchronous = NORMAL")

    def _pragma(self, name: str) -> Any:
        return self.execute(f"PRAGMA {name}")[0][0]

    def _damaged(self, cause: object) -> StoreError:
        return StoreError(f"{self.path} is damaged ({cause}). {_UNTOUCHED} Restore a backup, or use another file.")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StoreError(f"Cannot use {self.path}: {error.strerror}. Use a file in another folder.") from error
        except (sqlite3.Error, UnicodeDecodeError) as error:
            match getattr(error, "sqlite_errorcode", 0) & 0xFF:
                case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                    cause = "the disk is full or failing. Free some space, or use a file on another disk"
                case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                    cause = "it or its folder is read-only. Allow writing there, or use a file in another folder"
                case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
                    cause = "another program keeps it locked. Close that program, or wait"
                case _:
                    raise self._damaged(error) from error
            raise StoreError(f"Cannot store to {self.path}: {cause}.") from error
