"""Creatures: adding and editing one, and what it is vulnerable or invulnerable to."""

import re
from collections.abc import Sequence
from functools import lru_cache

from stolik.core import (
    Command,
    HowMany,
    Id,
    Label,
    Name,
    Placing,
    Prose,
    Text,
    Translations,
    Turn,
    msg,
    note_on,
    set_given,
)
from stolik.games.drd2.characters.sheets import Character, Creature
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.equipment.gear import tool_of
from stolik.games.drd2.terms import ATTRIBUTES, Level, Limit, Load, Money


class AddCreature(Placing):
    """Add a creature. Unless given, Sudba is twice its characteristic plus 2, and each limit it plus 2."""

    name: Name | Translations
    characteristic: Level = 1
    sudba: Limit | None = None
    body: Limit | None = None
    soul: Limit | None = None
    influence: Limit | None = None
    count: HowMany = 1

    def run(self, turn: Turn) -> None:
        level, limit = self.characteristic, self.characteristic + 2
        usual = Creature(
            name=self.name, characteristic=level, sudba=level + limit, body=limit, soul=limit, influence=limit
        )
        for creature in self.place_several(turn, usual, self.count):
            set_given(turn, creature, self, "sudba", *ATTRIBUTES)


class EditCreature(Command):
    """What is left out stays as it is. A helper's player may edit it too."""

    creature: Id
    skills: Prose | None = None
    vulnerable: Label | None = None
    invulnerable: Label | None = None
    sort: Label | None = None
    baggage: Load | None = None
    payment: Label | None = None
    wage: Money | None = None

    def run(self, turn: Turn) -> None:
        creature = turn.state.own(Creature, self.creature, turn.seat)
        set_given(turn, creature, self, "skills", "vulnerable", "invulnerable", "sort")
        set_given(turn, creature, self, "baggage", "payment", "wage")
        note_on(turn, creature, msg("sheet-changed", name=creature.name))


def vulnerability(character: Character, way: Way, opponents: Sequence[Character]) -> tuple[bool, bool]:
    """Whether all the opponents are vulnerable to the way, and whether all are invulnerable."""
    creatures = [each for each in opponents if isinstance(each, Creature)]
    if not creatures or len(creatures) < len(opponents):
        return False, False
    return (
        all(is_of_nature(character, way, each.vulnerable) for each in creatures),
        all(is_of_nature(character, way, each.invulnerable) for each in creatures),
    )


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
