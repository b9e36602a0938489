"""Packs that people write, in TOML."""
