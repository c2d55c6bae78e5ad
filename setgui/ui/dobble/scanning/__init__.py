"""Reading a deck from photos in the analyser, and reviewing what was read."""
