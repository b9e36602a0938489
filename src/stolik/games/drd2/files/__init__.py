"""Packs and spreadsheets."""
