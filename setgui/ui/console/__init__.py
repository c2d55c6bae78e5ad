"""The console dock."""
