"""The Daily Set."""
