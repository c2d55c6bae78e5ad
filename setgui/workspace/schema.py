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
    (
        # Both hold games in the form of `play/stored.py`: the latest one, and a record of each that has ended.
        "CREATE TABLE latest_game (id INTEGER PRIMARY KEY CHECK (id = 1), over INTEGER NOT NULL, game TEXT NOT NULL)",
        "CREATE TABLE past_games (id INTEGER PRIMARY KEY, game TEXT NOT NULL)",
    ),
)
VERSION = len(MIGRATIONS)
