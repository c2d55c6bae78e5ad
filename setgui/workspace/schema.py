"""The tables of a workspace file."""

APPLICATION_ID = int.from_bytes(b"SETg")

# Entry n takes a file from version n to n + 1. A released entry never changes: add another.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE puzzles (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL UNIQUE,
            cards TEXT NOT NULL,
            origin_kind TEXT NOT NULL,
            origin_detail TEXT NOT NULL,
            origin_day TEXT NOT NULL
        )""",
    ),
)
VERSION = len(MIGRATIONS)
