"""First sight: the moment at which a character and an enemy first see each other in a scene."""

from stolik.core import Found, Id, Record, Turn, carry_out, name_key
from stolik.games.torg.abilities.asking import ask
from stolik.games.torg.characters.character import Character


class Sighting(Record):
    """Those who have seen someone with the `ability` of that name in this scene. Like foes count as one."""

    ability: str
    seen_by: tuple[Id, ...] = ()


def first_sights(turn: Turn, one: Character) -> bool:
    """Set off its rules for each enemy who has not met them yet. True if there was any."""
    state = turn.state
    names = {name_key(perk.name) for perk in one.perks for rule in perk.rules if rule.on == "seen"}
    if not names or not _is_in_sight(turn, turn.fresh(one)):
        return False
    marks = {mark.ability: mark for mark in state.all(Sighting)}
    fired = False
    for other in state.present(Character):
        new = {name for name in names if name not in marks or other.id not in marks[name].seen_by}
        if not new or other.side == one.side or not _is_in_sight(turn, turn.fresh(other)):
            continue
        found = ask(state, turn.fresh(one), "seen", other=turn.fresh(other))
        applied = [each for each in found.applied if name_key(each.name) in new]
        for name in sorted({name_key(each.name) for each in applied}):
            if mark := marks.get(name):
                marks[name] = turn.set(mark, Sighting.seen_by, (*mark.seen_by, other.id))
            else:
                marks[name] = turn.put(Sighting(ability=name, seen_by=(other.id,)))
        if applied:
            secret, turn.secret = turn.secret, False
            carry_out(turn, Found(tuple(applied)))
            turn.secret, fired = secret, True
    return fired


def _is_in_sight(turn: Turn, one: Character) -> bool:
    return one.status == "standing" and not one.hidden and turn.state.on_stage(one)


def forget_sights(turn: Turn) -> None:
    turn.drop_all(turn.state.all(Sighting))
