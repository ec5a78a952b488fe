"""What the readers of word lists and card packs have in common."""
