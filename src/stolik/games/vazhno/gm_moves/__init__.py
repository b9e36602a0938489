"""The GM's moves."""
