"""Set in the window: puzzles, their cards, and the dialogs that bring a board in."""
