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
    Refusal,
    Text,
    Translations,
    Turn,
    msg,
    note_on,
    replace,
    set_given,
)
from stolik.games.drd2.characters.creature_skills import read_skills, skill_list
from stolik.games.drd2.characters.sheet_lines import Names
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
    listed_skills: Names = ()

    def run(self, turn: Turn) -> None:
        level, limit = self.characteristic, self.characteristic + 2
        usual = Creature(
            name=self.name, characteristic=level, sudba=level + limit, body=limit, soul=limit, influence=limit
        )
        usual = replace(usual, listed_skills=skill_list(self.listed_skills))
        for creature in self.place_several(turn, usual, self.count):
            set_given(turn, creature, self, "sudba", *ATTRIBUTES)


class EditCreature(Command):
    """What is left out stays as it is. A helper's player may edit it too.

    `more_skills` is a typed list, to add to the `listed_skills`.
    """

    creature: Id
    skills: Prose | None = None
    vulnerable: Label | None = None
    invulnerable: Label | None = None
    sort: Label | None = None
    baggage: Load | None = None
    payment: Label | None = None
    wage: Money | None = None
    listed_skills: Names | None = None
    more_skills: Prose = ""

    def run(self, turn: Turn) -> None:
        creature = turn.state.own(Creature, self.creature, turn.seat)
        kept = creature.listed_skills if self.listed_skills is None else self.listed_skills
        listed = skill_list(kept, read_skills(self.more_skills))
        if creature.network and listed[1:]:
            raise Refusal(msg("drd2-error-one-skill"), rule="networks")
        turn.set(creature, Creature.listed_skills, listed)
        set_given(turn, creature, self, "skills", "vulnerable", "invulnerable", "sort")
        set_given(turn, creature, self, "baggage", "payment", "wage")
        note_on(turn, creature, msg("sheet-changed", name=creature.name))


def vulnerability(character: Character, way: Way, opponents: Sequence[Character]) -> tuple[bool, bool]:
    """Whether all the opponents are vulnerable to the way, and whether all are invulnerable."""
    vulnerable = invulnerable = bool(opponents)
    for each in opponents:
        if type(each) is not Creature or not (each.vulnerable or each.invulnerable):
            return False, False
        vulnerable = vulnerable and is_of_nature(character, way, each.vulnerable)
        invulnerable = invulnerable and is_of_nature(character, way, each.invulnerable)
    return vulnerable, invulnerable


def is_of_nature(character: Character, way: Way, listed: Text) -> bool:
    if not listed:
        return False
    tool = tool_of(character.items, way)
    return not _natures(listed).isdisjoint(_natures(way.nature) | _natures(tool.nature if tool else ""))


@lru_cache(maxsize=512)
def _natures(text: Text) -> frozenset[str]:
    """The words of a list, in all its languages, so that a typed one matches a pack's."""
    whole = text if isinstance(text, str) else ",".join((text.en, text.ru, text.cs, text.ja))
    return frozenset(nature for part in re.split("[,;、，]", whole) if (nature := part.strip().casefold()))
