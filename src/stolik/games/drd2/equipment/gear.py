"""Gear in an action: load, armour, tools and weapons."""

from functools import lru_cache

from stolik.core import Term, msg
from stolik.games.drd2.characters.sheet_lines import ARMOUR_WEIGHTS, RANGED, WEAPON_MANEUVERS, Item, named
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.terms import LOADS, Attribute, Load, word


def load_of(items: tuple[Item, ...], baggage: Load, lighter: int = 0) -> int:
    """As a difficulty, with armour so much `lighter`. Damaged armour has its weight, but not its quality."""
    worn = [
        ARMOUR_WEIGHTS[item.kind] - (item.quality and item.works) - lighter
        for item in items
        if item.kind in ARMOUR_WEIGHTS
    ]
    return max([LOADS.index(baggage), *worn])


def burdens(items: tuple[Item, ...], baggage: Load, lighter: int = 0) -> list[Term]:
    """The difficulties of an activity that load hampers."""
    load = load_of(items, baggage, lighter)
    found = [Term(msg("drd2-load", load=word(LOADS[load])), load)]
    found += [
        Term(item.name, item.drawback - (item.quality and item.works))
        for item in items
        if item.kind == "protective"
    ]
    return [term for term in found if (term.value or 0) > 0]


@lru_cache(maxsize=1024)
def tool_of(items: tuple[Item, ...], way: Way) -> Item | None:
    """The item that the way uses, if it gives its benefits."""
    tool = named(items, way.tool)
    return tool if tool and tool.works else None


def protection(item: Item, attribute: Attribute) -> int:
    if item.kind == "protective":
        return item.amount if item.attribute == attribute else 0
    return ARMOUR_WEIGHTS.get(item.kind, 0) if attribute == "body" else 0


def length_of(character: Character, way: Way) -> int | None:
    """The length of a weapon for close combat."""
    weapon = named(character.items, way.tool)
    return weapon.length if weapon and weapon.kind in WEAPON_MANEUVERS and weapon.kind not in RANGED else None
