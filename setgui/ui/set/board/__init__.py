"""The current puzzle: its table, verdict and solution, and the dialogs that fill it."""
