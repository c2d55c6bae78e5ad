"""The dialog that prints a deck."""
