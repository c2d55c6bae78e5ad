"""Named puzzles, undo, and the storage of puzzles and games."""
