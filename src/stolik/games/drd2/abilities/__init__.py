"""Abilities as data: the words that their rules are written in, and what each word does in play."""
