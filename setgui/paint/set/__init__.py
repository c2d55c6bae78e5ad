"""Set cards, boards and worksheets."""
