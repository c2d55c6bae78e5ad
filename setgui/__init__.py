"""Play and solve Set; play, make and print Dobble, and replace a box's lost cards."""

__version__ = "2.0.0"
