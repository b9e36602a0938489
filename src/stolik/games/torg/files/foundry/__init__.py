"""Actors exported from Foundry VTT's Torg Eternity system."""
