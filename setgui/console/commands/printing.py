"""Making decks, and printing decks and worksheets."""
