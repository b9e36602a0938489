"""Characters: their lines of words and their tokens."""
