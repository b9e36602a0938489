"""An actor's cosm, race, size and experience."""

from typing import Any, Final, get_args

from stolik.core import fold, msg, replace
from stolik.games.torg.characters.character import MOST_XP
from stolik.games.torg.characters.races import RACE_NAMES, Race, RaceName, race_named
from stolik.games.torg.characters.strikes import Size
from stolik.games.torg.characters.traits import ATTRIBUTES, same_name
from stolik.games.torg.files.foundry.fields import Fields
from stolik.games.torg.files.foundry.lines import cosm_in
from stolik.games.torg.reality.axioms import AXIOMS, HOME, Axioms
from stolik.games.torg.reality.cosms import AXIOMS_OF

_SIZES: Final[dict[str, Size]] = {fold(size): size for size in get_args(Size)}
_STARTING_PERKS: Final = 2


def reality_of(system: Fields) -> dict[str, Any]:
    """The system takes a known cosm's axioms over any that are stored."""
    if cosm := cosm_in(system.child("other")):
        system.take("axioms")
        return {"cosm": cosm, "axioms": AXIOMS_OF[cosm]}
    stored: dict[str, int] = {axiom: system.child("axioms").number(axiom, 0, 40) for axiom in AXIOMS}
    return {"axioms": Axioms(**stored) if any(stored.values()) else HOME}


def size_in(fields: Fields, key: str) -> Size:
    if size := _SIZES.get(fold(str(fields.values.get(key)))):
        fields.take(key)
    return size or "normal"


def _known(name: str) -> RaceName | None:
    return next((known for known in RACE_NAMES if same_name(race_named(known).name, name)), None)


def race_of_item(fields: Fields, name: str) -> RaceName | Race:
    """One of ours if it has that one's name and numbers."""
    known, maxima = _known(name), fields.child("attributeMaximum")
    usual = race_named(known)
    limits: dict[str, Any] = {key: maxima.number(key, 1, 40, getattr(usual, key)) for key in ATTRIBUTES}
    race = Race(name=name, size=size_in(fields, "size"), **limits)
    return known if known and replace(race, name=usual.name) == usual else race


def race_in_details(details: Fields) -> RaceName | None:
    """Before races were items, a sheet had a word for one."""
    if known := _known(str(details.values.get("race"))):
        details.take("race")
    return known


def experience_of(system: Fields, perks: int) -> dict[str, int]:
    xp = system.child("xp")
    earned, unspent = (xp.maybe_number(key, 0, MOST_XP) for key in ("earned", "unspent"))
    if bought := min(99, max(0, perks - _STARTING_PERKS)) if earned > unspent else 0:
        system.findings.warnings.append(msg("torg-foundry-perks-bought", count=bought))
    return {"xp": unspent, "xp_earned": max(earned, unspent), "perks_bought": bought}
