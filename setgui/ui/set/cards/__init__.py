"""Models and views of Set cards."""
