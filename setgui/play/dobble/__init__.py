"""The rules of Dobble's games."""
