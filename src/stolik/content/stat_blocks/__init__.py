"""Stat blocks, as they are copied out of a book."""
