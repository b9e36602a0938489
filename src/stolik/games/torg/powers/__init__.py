"""Spells, miracles and psionic powers."""
