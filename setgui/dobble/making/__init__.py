"""Making a deck: its size, its symbols and their pictures, and where each goes on a card and a sheet."""
