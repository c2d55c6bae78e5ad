"""Showing a picture of a board, and checking what was read from it."""
