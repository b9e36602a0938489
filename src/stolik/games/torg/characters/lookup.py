"""A sheet's weapons, powers and own skills, found by a key such as `weapon-0` or by name."""

from collections.abc import Sequence

from stolik.core import BadInput, Label, Refusal, Text, Translations, msg
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import FISTS, OwnSkill, Power, Weapon
from stolik.games.torg.records import Zone

LineName = Label | Translations | None


def _lines(actor: Character, using: str) -> dict[str, Text]:
    """The names of the lines in the part of the sheet that `using` points into, by their keys."""
    kind = using.partition("-")[0]
    parts: dict[str, Sequence[Weapon | Power | OwnSkill]] = {
        "weapon": actor.weapons,
        "power": actor.powers,
        "own": actor.own_skills,
    }
    return {f"{kind}-{index}": _name_of(line) for index, line in enumerate(parts.get(kind, ()))}


def _name_of(line: Weapon | Power | OwnSkill) -> Text:
    return f"{line.skill} {line.damage}" if isinstance(line, Weapon) and not line.name else line.name


def name_at(actor: Character, using: str) -> Text | None:
    return _lines(actor, using).get(using)


def place_of(actor: Character, using: str, named: Text | None) -> str | None:
    """Where the line of that name stands now, if it is still on the sheet."""
    if named is None:
        return using
    lines = _lines(actor, using)
    return using if lines.get(using) == named else next((key for key in lines if lines[key] == named), None)


def gear_named(actor: Character, using: str) -> Weapon | Power | None:
    if using == "unarmed":
        return FISTS
    kind, _, number = using.partition("-")
    if kind != "weapon" and kind != "power":
        return None
    held: Sequence[Weapon | Power] = actor.weapons if kind == "weapon" else actor.powers
    if not (number.isascii() and number.isdecimal() and int(number) < len(held)):
        raise BadInput(msg("torg-no-such-entry", entry=using))
    return held[int(number)]


def check_usable(actor: Character, using: str, zone: Zone) -> Weapon | Power | None:
    """The gear that `using` names, if any."""
    gear = gear_named(actor, using)
    if gear is not None and not actor.can_use(gear, zone):
        if gear.stowed:
            raise Refusal(msg("torg-is-stowed", gear=gear.label), rule="sheet")
        if isinstance(gear, Weapon) and gear.broken:
            raise Refusal(msg("torg-is-broken"), rule="fragile")
        raise Refusal(msg("torg-gear-fails", gear=gear.label), rule="disconnection")
    if (rating := actor.rating(gear.skill if gear else using)).barred:
        raise Refusal(msg("torg-needs-training", skill=rating.label), rule="unskilled")
    return gear
