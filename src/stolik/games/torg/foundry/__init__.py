"""Actors exported from Foundry VTT's Torg Eternity system."""

from stolik.games.torg.foundry.actors import FoundryActors

__all__ = ["FoundryActors"]
