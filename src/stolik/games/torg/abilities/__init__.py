"""Abilities as data: the words that their rules are written in, and the moments at which they apply."""
