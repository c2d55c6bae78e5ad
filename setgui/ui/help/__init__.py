"""The manual, the rules of both games, and the About box."""
