"""The card-list reader: codes and words, loose or in tables."""
