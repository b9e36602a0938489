"""Influence and Talk, which may remove a threat."""

from stolik.core import Turn
from stolik.games.vazhno.gm_moves.threats import Threat, remove_threat
from stolik.games.vazhno.roll.intent import Intent


def influence_or_talk(turn: Turn, intent: Intent, threat: Threat, fully: bool) -> None:
    """Influence works on a partial success too. Talk then gets only part of what it asked for."""
    if fully or intent.move == "influence":
        remove_threat(turn, threat)
