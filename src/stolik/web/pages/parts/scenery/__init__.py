"""Portraits, backdrops, zones, and what the GM is showing."""
