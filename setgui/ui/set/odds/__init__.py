"""The Odds dialog."""
