"""Realities and their axioms."""
