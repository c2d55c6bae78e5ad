"""How likely sets are: exact figures, and simulated deals and games."""
