"""Checking a Dobble deck."""
