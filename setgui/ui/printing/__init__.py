"""What the print dialogs of both games share."""
