"""Abilities as data: rules that users write in a game's own words, and that the engine applies."""
