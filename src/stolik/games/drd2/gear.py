"""What gear does in an action: load, discounts, and weapons against what creatures fear."""

import re
from functools import lru_cache

from stolik.core import Term, Text, msg
from stolik.games.drd2.entries import ARMOUR_WEIGHTS, RANGED, WEAPON_MANEUVERS, Item, named
from stolik.games.drd2.records import Character
from stolik.games.drd2.terms import LOADS, Attribute, word
from stolik.games.drd2.ways import Way


def load_of(character: Character) -> int:
    """As a difficulty. Damaged armour weighs as much as ever, and has lost its quality."""
    worn = [
        ARMOUR_WEIGHTS[item.kind] - (item.quality and item.works)
        for item in character.items
        if item.kind in ARMOUR_WEIGHTS
    ]
    return max([LOADS.index(character.baggage), *worn])


def burdens(character: Character) -> list[Term]:
    """The difficulties of an activity that load hampers."""
    load = load_of(character)
    found = [Term(msg("drd2-load", load=word(LOADS[load])), load)]
    found += [
        Term(item.name, item.drawback - (item.quality and item.works))
        for item in character.items
        if item.kind == "protective"
    ]
    return [term for term in found if (term.value or 0) > 0]


def tool_of(character: Character, way: Way) -> Item | None:
    """The item that the way uses, if it gives its benefits."""
    tool = named(character.items, way.tool)
    return tool if tool and tool.works else None


def protection(item: Item, attribute: Attribute) -> int:
    if item.kind == "protective":
        return item.amount if item.attribute == attribute else 0
    return ARMOUR_WEIGHTS.get(item.kind, 0) if attribute == "body" else 0


def length_of(character: Character, way: Way) -> int | None:
    """The length of a weapon for close combat."""
    weapon = named(character.items, way.tool)
    return weapon.length if weapon and weapon.kind in WEAPON_MANEUVERS and weapon.kind not in RANGED else None


def is_of_nature(character: Character, way: Way, listed: Text) -> bool:
    if not listed:
        return False
    tool = tool_of(character, way)
    return not _natures(listed).isdisjoint(_natures(way.nature) | _natures(tool.nature if tool else ""))


@lru_cache(maxsize=512)
def _natures(text: Text) -> frozenset[str]:
    """The words of a list, in all its languages, so that a typed one matches a pack's."""
    whole = text if isinstance(text, str) else ",".join((text.en, text.ru, text.cs, text.ja))
    return frozenset(nature for part in re.split("[,;、，]", whole) if (nature := part.strip().casefold()))
