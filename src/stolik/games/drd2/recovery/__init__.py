"""Rest and healing."""
