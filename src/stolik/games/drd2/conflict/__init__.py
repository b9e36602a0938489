"""A conflict, fought in rounds."""
