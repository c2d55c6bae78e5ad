"""The rules of Set's games."""
