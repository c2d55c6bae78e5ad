"""What every window and dialog is built from: theme, widgets, messages, workers and settings."""
