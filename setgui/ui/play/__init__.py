"""Playing in the window."""
