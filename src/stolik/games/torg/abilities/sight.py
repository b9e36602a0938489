"""First sight: the moment at which a character and an enemy first see each other in a scene."""

from collections.abc import Sequence

from stolik.core import CoreEffect, Found, Id, Record, State, Turn, carry_out, kept_until, name_key
from stolik.games.torg.abilities.asking import ask, with_perks_at
from stolik.games.torg.characters.character import Character
from stolik.games.torg.records import SIDES


class Sighting(Record):
    """Those who have seen someone with the `ability` of that name in this scene. Like foes count as one."""

    ability: str
    seen_by: tuple[Id, ...] = ()


def _owners(state: State) -> list[tuple[Character, list[str]]]:
    """Those with such abilities, and the names of these."""
    owners = with_perks_at(state.present(Character), "seen")
    for effect in state.all(CoreEffect):
        if any(rule.on == "seen" for rule in effect.rules):
            owners.append((state.get(Character, effect.bearer), [name_key(effect.name)]))
    return owners


@kept_until("perks", "seen_by", CoreEffect, Sighting)
def strangers(state: State) -> list[Character]:
    """Those who have yet to meet some ability of the other side."""
    seen = {mark.ability: mark.seen_by for mark in state.all(Sighting)}
    abilities = {(one.side, name): None for one, names in _owners(state) for name in names}
    return [
        one
        for side, name in abilities
        for one in state.present(Character)
        if one.side != side and one.id not in seen.get(name, ())
    ]


def first_sights(turn: Turn, changed: Sequence[Character]) -> bool:
    """Set off each one's rules for the enemies who have not met them yet. True if there was any.

    Nothing new can hold between two of whom neither has `changed`.
    """
    state = turn.state
    if not strangers(state):
        return False
    in_sight = [one for one in state.present(Character) if one.status == "standing" and not one.hidden]
    sides = {side: [one.id for one in in_sight if one.side == side] for side in SIDES}
    seen = {mark.ability: set(mark.seen_by) for mark in state.all(Sighting)}
    fired, anew = False, {one.id for one in changed}
    for one, names in _owners(state):
        enemies = sides["villains" if one.playable else "heroes"]
        if not (fired or one.id in anew):
            enemies = list(filter(anew.__contains__, enemies))
        asked: dict[str, Found] = {}
        for name in names if enemies and one.id in sides[one.side] else ():
            if name not in seen or not seen[name].issuperset(enemies):
                unmet = [other for other in enemies if other not in seen.setdefault(name, set())]
                met = [other for other in unmet if _meets(turn, one, name, other, asked)]
                seen[name].update(met)
                fired = fired or bool(met)
    return fired


def _meets(turn: Turn, one: Character, name: str, other: str, asked: dict[str, Found]) -> bool:
    """False while the conditions of that ability's rules do not hold.

    `asked` has what all of its abilities come to against each enemy, until one of them changes something.
    """
    state = turn.state
    if other not in asked:
        asked[other] = ask(state, turn.fresh(one), "seen", other=state.get(Character, other))
    if not (applied := [each for each in asked[other].applied if name_key(each.name) == name]):
        return False
    asked.clear()
    if mark := next((mark for mark in state.all(Sighting) if mark.ability == name), None):
        turn.set(mark, Sighting.seen_by, (*mark.seen_by, other))
    else:
        turn.put(Sighting(ability=name, seen_by=(other,)))
    secret, turn.secret = turn.secret, False
    carry_out(turn, Found(tuple(applied)))
    turn.secret = secret
    return True


def forget_sights(turn: Turn) -> None:
    turn.drop_all(turn.state.all(Sighting))
