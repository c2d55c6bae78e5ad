"""The Daily Set dialog."""
