"""Weapons in use: the circumstances of an attack, ammunition, and what can go wrong."""
