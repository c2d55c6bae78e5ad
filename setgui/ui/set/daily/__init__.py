"""The Daily Set dialog, and the offer of today's puzzle."""
