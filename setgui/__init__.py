"""Solve and play Set; check, mend and print Dobble decks."""

__version__ = "1.0.0"
