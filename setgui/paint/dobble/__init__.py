"""Dobble cards, and sheets of them to cut out."""
