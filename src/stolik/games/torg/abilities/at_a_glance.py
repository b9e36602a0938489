"""What rules add to the numbers on a sheet, before there is a target or an attacker."""

from stolik.core import Seat, State, has_rules, replace
from stolik.games.torg.abilities.asking import ask
from stolik.games.torg.abilities.on_tests import tags_of
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Power, Weapon
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.action_total import basis_of, plain_part


def defense_gain(state: State, one: Character, skill: str, seat: Seat | None) -> int:
    return ask(state, one, "defense", (f"defense:{skill}",), seat=seat).total("add")


def attack_gains(state: State, one: Character, gear: Weapon | Power, seat: Seat | None) -> tuple[int, int]:
    """To hit, and to damage."""
    if not has_rules(state, one):
        return 0, 0
    part = plain_part(basis_of(one, gear.skill, zone_of(state), gear))
    tags = tags_of(replace(part, kind="close" if isinstance(gear, Weapon) and gear.close else "ranged"))
    to_hit = ask(state, one, "test", tags, using=gear.label, seat=seat).total("add")
    return to_hit, ask(state, one, "dealt", tags, using=gear.label, seat=seat).total("damage")
