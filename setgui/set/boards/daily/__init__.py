"""The Daily Set: the official page, and our own puzzle for any date."""
