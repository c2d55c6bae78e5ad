"""Reading a board from a screenshot or a photo."""
