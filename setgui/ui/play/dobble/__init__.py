"""Dobble on the game page, in its review, and in front of a class."""
