"""Where a board comes from: card lists, the Daily page and pictures."""
