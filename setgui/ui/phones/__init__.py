"""Phones in the window: the code to scan, the dialog that seats them, and the race."""
