"""A workspace file as an SQLite database: opening, migrating, transactions, and its faults in plain words.

The file keeps SQLite's rollback journal. Unlike the write-ahead log, that is safe on a network share, and between
edits it leaves one whole file, which can be copied as a backup.
"""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Any

from setgui.errors import StoreError, StoreGoneError
from setgui.files.workspace_guard import APPLICATION_ID, HEADER_SIZE, is_workspace_header, open_workspaces
from setgui.workspace.schema import MIGRATIONS, VERSION

SYNCING = "NORMAL"  # a commit waits until the disk has it

_UNTOUCHED = "It was left as it is."


class Database:
    """Opens or creates the file. One that is damaged, foreign or too new is refused before anything is written.

    `patience` is how many seconds to wait for another program's write. Only `execute` may be used on other threads.
    """

    def __init__(self, path: Path, patience: float = 20) -> None:
        self.path = path.absolute()
        self._patience = patience
        self._lock = RLock()
        self._unwritable = ""  # why a copy in memory stands in for the file
        with self._explained():
            self._check_header()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._db = self._connect(self._address())
        try:
            self._prepare()
            with self._explained():
                self._file = self.path.stat()
            self._identity, self._writes = self._revision()
        except StoreError:
            self.close()
            raise
        open_workspaces.add(self)

    def close(self) -> None:
        open_workspaces.discard(self)
        with self._lock:
            self._db.close()

    def execute(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        with self._lock, self._explained():
            return self._db.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Holds the write lock from the start, so that what is read inside is still true at the commit."""
        if self._unwritable:
            raise StoreError(self._unwritable)
        self.check_in_place()
        with self._begun("IMMEDIATE"):
            changes = self._db.total_changes
            yield
            if self._db.total_changes != changes:
                self.execute("UPDATE revision SET writes = writes + 1")
            _, writes = self._revision()
        self._writes = writes

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """All that is read inside is from one moment."""
        if self._db.in_transaction:
            yield
        else:
            with self._begun("DEFERRED"):
                yield

    @contextmanager
    def without_waiting(self) -> Iterator[None]:
        """Inside, a file that another program has locked is an error at once."""
        self.execute("PRAGMA busy_timeout = 0")
        try:
            yield
        finally:
            self.execute(f"PRAGMA busy_timeout = {round(1000 * self._patience)}")

    @contextmanager
    def syncing_once(self) -> Iterator[None]:
        """Commits inside survive a crash of the program as always, but only the block's end waits for the disk."""
        with suppress(StoreError):
            self.execute("PRAGMA synchronous = OFF")
        writes = self._writes
        try:
            yield
        finally:
            with suppress(StoreError):  # the next edit meets the same fault, and reports it
                self.execute(f"PRAGMA synchronous = {SYNCING}")
                if self._writes != writes:
                    with self.transaction():
                        self.execute("UPDATE revision SET writes = writes + 1")

    def is_at(self, path: Path) -> bool:
        try:
            if not self._file.st_ino:  # some network drives do not number their files
                return path.resolve() == self.path.resolve()
            return os.path.samestat(path.stat(), self._file)
        except (OSError, ValueError):
            return False

    def check_in_place(self) -> None:
        """Raise `StoreGoneError` if the file was deleted or replaced. SQLite would not notice, and go on writing."""
        if not self.path.exists():
            raise StoreGoneError(f"{self.path} was deleted, moved or renamed while setgui had it open.")
        if not (self.is_at(self.path) and self._is_same_workspace()):
            raise StoreGoneError(
                f"{self.path} was replaced by another file, perhaps a backup, while setgui had it open. {_UNTOUCHED}"
            )

    def damaged(self, cause: object) -> StoreError:
        return StoreError(f"{self.path} is damaged ({cause}). {_UNTOUCHED} Restore a backup, or use another file.")

    def _is_same_workspace(self) -> bool:
        self.execute("PRAGMA shrink_memory")  # or pages of the earlier file could be read from the cache
        version = self._pragma("user_version")
        self._check_version(version)
        if version < VERSION:
            return False
        identity, writes = self._revision()
        if identity != self._identity or writes < self._writes:
            return False
        self._writes = writes
        return True

    def _revision(self) -> tuple[str, int]:
        for identity, writes in self.execute("SELECT identity, writes FROM revision"):
            return identity, writes
        raise self.damaged("it has no revision")

    @contextmanager
    def _begun(self, how: str) -> Iterator[None]:
        self.execute(f"BEGIN {how}")
        try:
            yield
            self.execute("COMMIT")
        finally:
            if self._db.in_transaction:
                self.execute("ROLLBACK")

    def _connect(self, address: str) -> sqlite3.Connection:
        return sqlite3.connect(address, uri=True, timeout=self._patience, isolation_level=None, check_same_thread=False)

    def _check_header(self) -> None:
        """Judge the file by its bytes: SQLite may write to a file merely by opening it."""
        if not os.path.lexists(self.path) or any(other.is_at(self.path) for other in list(open_workspaces)):
            return
        if not self.path.is_file():
            raise StoreError(f"{self.path} is not an ordinary file, so it cannot be a workspace. Use another file.")
        with self.path.open("rb") as file:
            header = file.read(HEADER_SIZE)
        if header and not is_workspace_header(header):
            raise StoreError(f"{self.path} is not a setgui workspace. {_UNTOUCHED} Use another file.")
        self._check_version(int.from_bytes(header[60:64]))

    def _check_version(self, version: int) -> None:
        if version > VERSION:
            raise StoreError(
                f"{self.path} comes from a newer setgui (format {version}; this one reads up to {VERSION}). "
                f"{_UNTOUCHED} Update setgui, or use another file."
            )

    def _address(self) -> str:
        address = self.path.as_uri()
        if not address.startswith("file:///"):  # a share on Windows, whose server SQLite wants as part of the path
            address = address.replace("file://", "file:////", 1)
        # To read a file of format 1 or 2, SQLite makes a side file, unless it is told that the file cannot change.
        if self.path.exists() and not os.access(self.path.parent, os.W_OK) and not Path(f"{self.path}-wal").exists():
            return f"{address}?immutable=1"
        return address

    def _prepare(self) -> None:
        if not self._can_share_log():
            self._db.close()
            with self._explained():
                self._db = self._connect(self._address())
            self._pragma("locking_mode = EXCLUSIVE")  # in which SQLite reads the log without shared memory
        self._check_tables()
        self.execute(f"PRAGMA synchronous = {SYNCING}")
        version = self._pragma("user_version")
        self._check_version(version)
        if version < VERSION:
            try:
                self._migrate()
            except StoreError as error:
                if not version:
                    raise
                self._read_copy(str(error))
        with suppress(StoreError):  # neither is needed just now, and the next start tries again
            if self._pragma("journal_mode") == "wal":
                self._pragma("journal_mode = DELETE")
                self._pragma("locking_mode = NORMAL")
            if not self._pragma("auto_vacuum"):  # so that the file shrinks when pictures go
                self.execute("PRAGMA auto_vacuum = FULL")
                self.execute("VACUUM")

    def _can_share_log(self) -> bool:
        """False if the write-ahead log of format 1 or 2 cannot get shared memory, as on some network shares."""
        try:
            self._db.execute("PRAGMA user_version").fetchall()
        except sqlite3.Error as error:  # any other fault comes again, and is explained then
            kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
            return kind not in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
        return True

    def _check_tables(self) -> None:
        """Refuse a file with a damaged table. Pictures would take long, so each is checked when it is read."""
        for (table,) in self.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'pictures'"):
            (verdict,) = self.execute("SELECT * FROM pragma_quick_check(?)", (table,))[0]
            if verdict != "ok":
                raise self.damaged(verdict.splitlines()[-1])

    def _migrate(self) -> None:
        with self._begun("IMMEDIATE"):
            version = self._pragma("user_version")  # another program may have been quicker
            self._check_version(version)
            for migration in MIGRATIONS[version:]:
                for statement in migration:
                    self.execute(statement)
            self.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            self.execute(f"PRAGMA user_version = {VERSION}")

    def _read_copy(self, why: str) -> None:
        """An older file that cannot be written, such as a backup, is migrated in memory so that it can be read."""
        file, self._db, self._unwritable = self._db, self._connect("file::memory:"), why
        with self._explained():
            try:
                file.backup(self._db)
            finally:
                file.close()
        self._migrate()

    def _pragma(self, name: str) -> Any:
        return self.execute(f"PRAGMA {name}")[0][0]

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
                    raise self.damaged(error) from error
            raise StoreError(f"Cannot store to {self.path}: {cause}.") from error
