"""The tables of a workspace file."""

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
    (
        "CREATE TABLE decks (id INTEGER PRIMARY KEY, deck TEXT NOT NULL)",  # a `StoredDeck` as JSON
        "CREATE TABLE pictures (key TEXT PRIMARY KEY, data BLOB NOT NULL)",
        # An owner is a row of another table, such as "deck 3". A picture goes with its last use.
        "CREATE TABLE picture_uses (owner TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (owner, key)) WITHOUT ROWID",
        "CREATE INDEX uses_by_picture ON picture_uses (key)",
        "ALTER TABLE puzzles ADD COLUMN picture TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE puzzles ADD COLUMN marks TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE puzzles ADD COLUMN doubt TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE puzzles ADD COLUMN own_rows TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE puzzles ADD COLUMN previous TEXT NOT NULL DEFAULT ''",
        # One row. `writes` counts all commits, and `edits` those to puzzles and decks. A file with another `identity`
        # or with fewer `writes` than were last seen has been copied over the one in use.
        "CREATE TABLE revision (identity TEXT NOT NULL, writes INTEGER NOT NULL, edits INTEGER NOT NULL)",
        "INSERT INTO revision VALUES (hex(randomblob(16)), 0, 0)",
    ),
    (
        # Boards whose answers were shown, as sorted card codes. From this format on, a game may also have several
        # players, a mode that earlier releases lack, or Dobble's cards.
        "CREATE TABLE shown_answers (id INTEGER PRIMARY KEY AUTOINCREMENT, cards TEXT NOT NULL UNIQUE)",
    ),
)
VERSION = len(MIGRATIONS)
