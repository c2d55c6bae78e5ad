"""Set's part of the game page, the review and the New game dialog."""
