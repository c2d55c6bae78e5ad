"""What every window and dialog is built from: theme, widgets, messages, jobs and settings."""
