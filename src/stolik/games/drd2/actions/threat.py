"""Threat: setting it, moving it, and the names of its levels."""

from stolik.core import Message, Turn, msg
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.characters.sheets import Character


def threat_name(threat: int) -> Message:
    return msg(f"drd2-threat-{min(threat, 5)}")


def set_threat(turn: Turn, character: Character, threat: int) -> None:
    turn.add(character, Character.threat, threat - character.threat)


def shift_threat(turn: Turn, character: Character, by: int, *, as_price: bool = False) -> StoryLine:
    before = turn.fresh(character).threat
    if as_price:
        turn.pay(character, Character.threat, -by)
    else:
        turn.add(character, Character.threat, by)
    after = turn.fresh(character).threat
    what = msg("adjusted", counter=msg("drd2-counter-threat"), before=before, after=after)
    return StoryLine(who=character.id, what=what, veiled=msg("drd2-threat-moves"), threatens=after > before)
