"""A game in progress, and its record: what Set and Dobble share. Each has its own rules in a folder here."""
