"""Learning Set: the lesson, and what Practice shows besides its game."""
